<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Account</name>
    <message>
        <source>Others now see you as {name}.</source>
        <translation>其他人现在看到的名字是 {name}。</translation>
    </message>
    <message>
        <source>Delete your data?</source>
        <translation>删除你的数据？</translation>
    </message>
    <message>
        <source>Your games and ratings here go for good. Those from elsewhere stay.</source>
        <translation>你在这里的对局和等级分将永久删除，其他地方的会保留。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Signed in.</source>
        <translation>已登录。</translation>
    </message>
    <message>
        <source>Account created.</source>
        <translation>账号已创建。</translation>
    </message>
    <message>
        <source>Password changed.</source>
        <translation>密码已修改。</translation>
    </message>
    <message>
        <source>Signed out. You are a guest again.</source>
        <translation>已退出登录，你现在是游客。</translation>
    </message>
    <message>
        <source>Deleted. You start afresh as a guest.</source>
        <translation>已删除。你将以游客身份重新开始。</translation>
    </message>
</context>
<context>
    <name>AccountCard</name>
    <message>
        <source>Your name and picture</source>
        <translation>你的名字和头像</translation>
    </message>
    <message>
        <source>What others see</source>
        <translation>其他人看到的样子</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>你的数据</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>账号</translation>
    </message>
    <message>
        <source>Your history is kept on this computer, and needs no account.</source>
        <translation>你的历史记录保存在这台电脑上，无需账号。</translation>
    </message>
    <message>
        <source>An account keeps your history and lets you sign in from another computer.</source>
        <translation>账号可以保存历史记录，还能在其他电脑上登录。</translation>
    </message>
    <message>
        <source>Sign in with %1</source>
        <translation>使用 %1 登录</translation>
    </message>
    <message>
        <source>Create an account</source>
        <translation>创建账号</translation>
    </message>
    <message>
        <source>Open an account made here earlier</source>
        <translation>打开以前在这里创建的账号</translation>
    </message>
    <message>
        <source>Sign in with a password</source>
        <translation>使用密码登录</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>Change password</source>
        <translation>修改密码</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>退出登录</translation>
    </message>
    <message>
        <source>Delete my data</source>
        <translation>删除我的数据</translation>
    </message>
    <message>
        <source>Delete account</source>
        <translation>删除账号</translation>
    </message>
</context>
<context>
    <name>ActivityList</name>
    <message>
        <source>Resign {game}?</source>
        <translation>在{game}中认输？</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>认输</translation>
    </message>
    <message>
        <source>You give up your seat in this game, and cannot take it back.</source>
        <translation>你将放弃本局的座位，且无法撤销。</translation>
    </message>
    <message>
        <source>End {game}?</source>
        <translation>结束{game}？</translation>
    </message>
    <message>
        <source>End it</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>This counts as resigning, and you cannot come back to the game.</source>
        <translation>这将算作认输，且无法再回到本局。</translation>
    </message>
    <message>
        <source>Leave the room?</source>
        <translation>离开房间？</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>离开</translation>
    </message>
    <message>
        <source>You need its code or link to come back.</source>
        <translation>需要邀请码或链接才能回来。</translation>
    </message>
    <message>
        <source>You also leave its room.</source>
        <translation>你也会离开它的房间。</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>With {names}</source>
        <translation>与 {names}</translation>
    </message>
    <message>
        <source>Pass and play</source>
        <translation>同屏轮流玩</translation>
    </message>
</context>
<context>
    <name>AddFriendButton</name>
    <message>
        <source>Request sent</source>
        <translation>已发送请求</translation>
    </message>
    <message>
        <source>Accept as a friend</source>
        <translation>接受好友请求</translation>
    </message>
    <message>
        <source>Add as a friend</source>
        <translation>加为好友</translation>
    </message>
</context>
<context>
    <name>Announcing</name>
    <message>
        <source>{news}, and {count} more in your inbox</source>
        <translation>{news}，收件箱中还有 {count} 条</translation>
    </message>
    <message>
        <source>{name} is waiting for you in {game}</source>
        <translation>{name} 正在{game}中等你</translation>
    </message>
    <message>
        <source>{name} started {game}</source>
        <translation>{name} 开始了{game}</translation>
    </message>
</context>
<context>
    <name>AvatarChoice</name>
    <message>
        <source>Your initial</source>
        <translation>名字首字</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>狐狸</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>猫头鹰</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>熊猫</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>青蛙</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>猫</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>熊</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>企鹅</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>兔子</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>狮子</translation>
    </message>
    <message>
        <source>Koala</source>
        <translation>考拉</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>猪</translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation>章鱼</translation>
    </message>
</context>
<context>
    <name>Banners</name>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Hosting on your network with code %1</source>
        <translation>房间已在局域网开放，邀请码 %1</translation>
    </message>
    <message>
        <source>Hosting over the internet with code %1</source>
        <translation>房间已在互联网开放，邀请码 %1</translation>
    </message>
    <message>
        <source>Hosting over the internet</source>
        <translation>房间已在互联网开放</translation>
    </message>
    <message>
        <source>Open room</source>
        <translation>查看房间</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Making the sandbox for the games that you add. This happens once, and takes about half a minute.</source>
        <translation>正在为你添加的游戏创建沙盒。只需一次，大约半分钟。</translation>
    </message>
    <message>
        <source>Downloading %1…</source>
        <translation>正在下载%1…</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开%1…</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>重新打开</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>BrowserSheet</name>
    <message>
        <source>You are not signed in</source>
        <translation>你尚未登录</translation>
    </message>
    <message>
        <source>Continue in your browser</source>
        <translation>请在浏览器中继续</translation>
    </message>
    <message>
        <source>Contacting %1…</source>
        <translation>正在连接 %1…</translation>
    </message>
    <message>
        <source>Your browser opens next.</source>
        <translation>即将打开浏览器。</translation>
    </message>
    <message>
        <source>No browser opened. Copy the link into one on this computer.</source>
        <translation>浏览器未能打开。请把链接复制到这台电脑的浏览器中。</translation>
    </message>
    <message>
        <source>Sign in at %1. Games that you played as a guest here stay behind.</source>
        <translation>请在 %1 登录。你在这里以游客身份玩的对局不会转入账号。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>复制链接</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
</context>
<context>
    <name>CatalogPage</name>
    <message>
        <source>Games</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Add a server…</source>
        <translation>添加服务器…</translation>
    </message>
    <message>
        <source>Search games</source>
        <translation>搜索游戏</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
</context>
<context>
    <name>ChallengeForm</name>
    <message>
        <source>None of the games there can be played by two.</source>
        <translation>那里没有可供两人玩的游戏。</translation>
    </message>
    <message>
        <source>The game from last time is not available. You can choose another.</source>
        <translation>上次的游戏已不可用，你可以另选一个。</translation>
    </message>
</context>
<context>
    <name>ChallengeRow</name>
    <message>
        <source>Challenges you</source>
        <translation>向你发起挑战</translation>
    </message>
    <message>
        <source>Has not answered yet</source>
        <translation>尚未回应</translation>
    </message>
    <message>
        <source>Waits here until their launcher is open too</source>
        <translation>等对方也打开启动器后送达</translation>
    </message>
    <message>
        <source>Waits here until you let friends reach you</source>
        <translation>等你允许好友联系后送达</translation>
    </message>
    <message>
        <source>Their launcher refused it: %1</source>
        <translation>对方的启动器拒绝了：%1</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>撤回</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
</context>
<context>
    <name>ChallengeSheet</name>
    <message>
        <source>Challenge %1</source>
        <translation>挑战 %1</translation>
    </message>
    <message>
        <source>They are online.</source>
        <translation>对方在线。</translation>
    </message>
    <message>
        <source>They are offline. The challenge waits for them.</source>
        <translation>对方不在线，上线后会收到挑战。</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>The computer plays the other seats.</source>
        <translation>其余座位由机器人来玩。</translation>
    </message>
    <message>
        <source>Each turn may take %1, as last time.</source>
        <translation>和上次一样，每回合限时 %1。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Send challenge</source>
        <translation>发起挑战</translation>
    </message>
</context>
<context>
    <name>ChatPane</name>
    <message>
        <source>Chat</source>
        <translation>聊天</translation>
    </message>
    <message>
        <source>No messages yet. Say hello!</source>
        <translation>还没有消息，打个招呼吧！</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
</context>
<context>
    <name>ChoiceRow</name>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
</context>
<context>
    <name>Chooser</name>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
</context>
<context>
    <name>ClientReason</name>
    <message>
        <source>That is not allowed.</source>
        <translation>不允许这样做。</translation>
    </message>
    <message>
        <source>There is no room for more.</source>
        <translation>已达上限。</translation>
    </message>
    <message>
        <source>That cannot be done.</source>
        <translation>无法执行此操作。</translation>
    </message>
    <message>
        <source>The game refuses these settings.</source>
        <translation>游戏不接受这些设置。</translation>
    </message>
    <message>
        <source>The host removed you from this room.</source>
        <translation>房主已将你移出房间。</translation>
    </message>
    <message>
        <source>The game&apos;s rules failed.</source>
        <translation>游戏规则运行出错。</translation>
    </message>
    <message>
        <source>It was not found.</source>
        <translation>未找到。</translation>
    </message>
    <message>
        <source>That invite has run out.</source>
        <translation>邀请已过期。</translation>
    </message>
    <message>
        <source>No relay can be reached.</source>
        <translation>无法连接任何中继。</translation>
    </message>
    <message>
        <source>An older launcher must be updated.</source>
        <translation>旧版启动器需要更新。</translation>
    </message>
    <message>
        <source>You are not signed in.</source>
        <translation>你尚未登录。</translation>
    </message>
    <message>
        <source>This replay is no longer kept.</source>
        <translation>此回放已不再保留。</translation>
    </message>
    <message>
        <source>Too many tries. Wait a little.</source>
        <translation>尝试次数过多，请稍候。</translation>
    </message>
    <message>
        <source>The server cannot do that right now.</source>
        <translation>服务器暂时无法处理。</translation>
    </message>
    <message>
        <source>The name or the password is wrong.</source>
        <translation>账号名或密码错误。</translation>
    </message>
    <message>
        <source>That is not a server&apos;s address.</source>
        <translation>这不是服务器地址。</translation>
    </message>
    <message>
        <source>The server&apos;s answer made no sense.</source>
        <translation>无法识别服务器的回应。</translation>
    </message>
    <message>
        <source>The game could not be downloaded.</source>
        <translation>无法下载游戏。</translation>
    </message>
    <message>
        <source>That is not a code or an invite link.</source>
        <translation>这不是邀请码或邀请链接。</translation>
    </message>
    <message>
        <source>The host is offline.</source>
        <translation>房主不在线。</translation>
    </message>
    <message>
        <source>This system cannot host, or join a host.</source>
        <translation>此系统无法当房主，也无法连接房主。</translation>
    </message>
    <message>
        <source>Nobody is hosting on this network.</source>
        <translation>此网络中没有人开放房间。</translation>
    </message>
    <message>
        <source>You were signed out.</source>
        <translation>你的登录已失效。</translation>
    </message>
    <message>
        <source>A file could not be saved or read.</source>
        <translation>无法保存或读取文件。</translation>
    </message>
    <message>
        <source>The server cannot be reached.</source>
        <translation>无法连接服务器。</translation>
    </message>
    <message>
        <source>This server does not offer that.</source>
        <translation>此服务器不提供该功能。</translation>
    </message>
    <message>
        <source>The server could not prove who it is.</source>
        <translation>无法验证服务器的身份。</translation>
    </message>
    <message>
        <source>No room has this code.</source>
        <translation>没有房间使用这个邀请码。</translation>
    </message>
    <message>
        <source>That did not work.</source>
        <translation>操作失败。</translation>
    </message>
</context>
<context>
    <name>ClockForm</name>
    <message>
        <source>Pace</source>
        <translation>节奏</translation>
    </message>
    <message>
        <source>Nobody has to stay. The inbox tells each player when it is their turn.</source>
        <translation>无需一直在线。轮到谁，收件箱就会通知谁。</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>1 day a turn</source>
        <translation>每回合 1 天</translation>
    </message>
    <message numerus="yes">
        <source>%n days a turn</source>
        <translation>
            <numerusform>每回合 %n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Time for each player</source>
        <translation>每人用时</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>不计时</translation>
    </message>
    <message>
        <source>Added for each move</source>
        <translation>每步加时</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>不加时</translation>
    </message>
</context>
<context>
    <name>CodeCard</name>
    <message>
        <source>Type the code from your friend&apos;s room, or paste their invite link.</source>
        <translation>输入朋友房间的邀请码，或粘贴邀请链接。</translation>
    </message>
    <message>
        <source>Code or link</source>
        <translation>邀请码或链接</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
</context>
<context>
    <name>ComputerCard</name>
    <message>
        <source>Servers and files</source>
        <translation>服务器和文件</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Manage</source>
        <translation>管理</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>缓存</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Empty. Downloaded games are kept here.</source>
        <translation>暂无内容。下载的游戏会保存在这里。</translation>
    </message>
    <message>
        <source>%1 of downloaded games, fetched again when needed.</source>
        <translation>已下载的游戏占用 %1，需要时会重新下载。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Open folder</source>
        <translation>打开文件夹</translation>
    </message>
</context>
<context>
    <name>Confirming</name>
    <message>
        <source>Resign {game}?</source>
        <translation>在{game}中认输？</translation>
    </message>
    <message>
        <source>You give up your seat in this game, and cannot take it back.</source>
        <translation>你将放弃本局的座位，且无法撤销。</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>认输</translation>
    </message>
    <message>
        <source>Add {name} as a friend?</source>
        <translation>加 {name} 为好友？</translation>
    </message>
    <message>
        <source>Once you have both agreed, each can see when the other is online or playing.</source>
        <translation>双方同意后，就能看到对方是否在线或正在游戏。</translation>
    </message>
    <message>
        <source>Add friend</source>
        <translation>添加好友</translation>
    </message>
    <message>
        <source>The launcher is waiting for your answer to another question.</source>
        <translation>启动器正在等你回答另一个问题。</translation>
    </message>
</context>
<context>
    <name>Consent</name>
    <message>
        <source>You added this game to this computer.</source>
        <translation>这个游戏是你添加到这台电脑的。</translation>
    </message>
    <message>
        <source>This game comes from {server}.</source>
        <translation>这个游戏来自 {server}。</translation>
    </message>
    <message>
        <source>It could read your files.</source>
        <translation>它可能读取你的文件。</translation>
    </message>
    <message>
        <source>It could change your files, and so run programs.</source>
        <translation>它可能修改你的文件，进而运行程序。</translation>
    </message>
    <message>
        <source>It could use the network.</source>
        <translation>它可能使用网络。</translation>
    </message>
    <message>
        <source>It could read what you have copied.</source>
        <translation>它可能读取你复制的内容。</translation>
    </message>
    <message>
        <source>It could open links.</source>
        <translation>它可能打开链接。</translation>
    </message>
    <message>
        <source>This system cannot fully confine its window.</source>
        <translation>此系统无法完全隔离它的窗口。</translation>
    </message>
    <message>
        <source>Run it only if you trust its author.</source>
        <translation>请仅在信任作者时运行。</translation>
    </message>
    <message>
        <source>Run {game} unconfined?</source>
        <translation>不加隔离就运行{game}？</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>运行</translation>
    </message>
</context>
<context>
    <name>ConsolePane</name>
    <message>
        <source>Console</source>
        <translation>控制台</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>QML</source>
        <translation>QML</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>被拒绝</translation>
    </message>
    <message>
        <source>Refused moves</source>
        <translation>被拒绝的操作</translation>
    </message>
    <message>
        <source>Copy the console</source>
        <translation>复制控制台内容</translation>
    </message>
    <message>
        <source>Clear the console</source>
        <translation>清空控制台</translation>
    </message>
    <message>
        <source>console.log in QML, print in the rules and refused moves appear here.</source>
        <translation>QML 的 console.log、规则的 print 和被拒绝的操作会显示在这里。</translation>
    </message>
</context>
<context>
    <name>ContinueList</name>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Show fewer</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation>显示全部 %1 项</translation>
    </message>
    <message>
        <source>Give up this game</source>
        <translation>放弃本局</translation>
    </message>
    <message>
        <source>Leave this room</source>
        <translation>离开此房间</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>全部游戏</translation>
    </message>
</context>
<context>
    <name>Countdown</name>
    <message>
        <source>%1 d %2 h</source>
        <translation>%1 天 %2 小时</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>%1 h %2</source>
        <translation>%1 时 %2 分</translation>
    </message>
</context>
<context>
    <name>DisplayButtons</name>
    <message>
        <source>Leave full screen</source>
        <translation>退出全屏</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
</context>
<context>
    <name>DisplayInvite</name>
    <message>
        <source>Scan to join</source>
        <translation>扫码加入</translation>
    </message>
    <message>
        <source>Join with this code</source>
        <translation>用此邀请码加入</translation>
    </message>
    <message>
        <source>Click Join in Cavoke, and type it.</source>
        <translation>在 Cavoke 中点击“加入”并输入。</translation>
    </message>
</context>
<context>
    <name>DisplayLobby</name>
    <message>
        <source>Ready to start.</source>
        <translation>可以开始了。</translation>
    </message>
</context>
<context>
    <name>DisplaySeats</name>
    <message>
        <source>Score: %1</source>
        <translation>得分：%1</translation>
    </message>
</context>
<context>
    <name>DisplayWindow</name>
    <message>
        <source>Choose a game for the room first.</source>
        <translation>请先为房间选择游戏。</translation>
    </message>
</context>
<context>
    <name>DropTarget</name>
    <message>
        <source>Drop to add this game</source>
        <translation>松开即可添加此游戏</translation>
    </message>
    <message>
        <source>You will be asked before it is installed.</source>
        <translation>安装前会先询问你。</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>{label} must be JSON, such as [1, 2].</source>
        <translation>{label}必须是 JSON，例如 [1, 2]。</translation>
    </message>
    <message>
        <source>{label} must be a number.</source>
        <translation>{label}必须是数字。</translation>
    </message>
    <message>
        <source>{label} must be a whole number.</source>
        <translation>{label}必须是整数。</translation>
    </message>
    <message>
        <source>{label} must be at least {lowest:g}.</source>
        <translation>{label}不能小于 {lowest:g}。</translation>
    </message>
    <message>
        <source>{label} must be at most {highest:g}.</source>
        <translation>{label}不能大于 {highest:g}。</translation>
    </message>
</context>
<context>
    <name>FriendRow</name>
    <message>
        <source>Playing %1</source>
        <translation>正在玩%1</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>在线</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>离线</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观战</translation>
    </message>
    <message>
        <source>Challenge to %1 again</source>
        <translation>再次挑战%1</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>挑战</translation>
    </message>
    <message>
        <source>Remove or block</source>
        <translation>删除或屏蔽</translation>
    </message>
    <message>
        <source>Remove from friends</source>
        <translation>删除好友</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>屏蔽</translation>
    </message>
</context>
<context>
    <name>FriendRows</name>
    <message>
        <source>Joined you</source>
        <translation>加入过你的房间</translation>
    </message>
    <message>
        <source>1 day a turn</source>
        <translation>每回合 1 天</translation>
    </message>
    <message numerus="yes">
        <source>%n days a turn</source>
        <translation>
            <numerusform>每回合 %n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Live, {minutes} min each</source>
        <translation>实时，每人 {minutes} 分钟</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>{server} cannot be reached, so your friends there may be missing.</source>
        <translation>无法连接 {server}，那里的好友可能没有显示。</translation>
    </message>
    <message>
        <source>on</source>
        <translation>开</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>这台电脑</translation>
    </message>
    <message>
        <source>Hosted you</source>
        <translation>当过你的房主</translation>
    </message>
</context>
<context>
    <name>FriendsPage</name>
    <message>
        <source>Remove {name} from your friends?</source>
        <translation>删除好友 {name}？</translation>
    </message>
    <message>
        <source>Your challenges to each other end. They are not told.</source>
        <translation>你们之间的挑战将取消。对方不会收到通知。</translation>
    </message>
    <message>
        <source>You cannot go on with the games that your challenges began.</source>
        <translation>由挑战开始的对局将无法继续。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Block {name}?</source>
        <translation>屏蔽 {name}？</translation>
    </message>
    <message>
        <source>They can no longer be your friend, challenge you or watch your games. They are not told.</source>
        <translation>对方将无法加你为好友、挑战你或观看你的对局，也不会收到通知。</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>屏蔽</translation>
    </message>
    <message>
        <source>You have asked {name} to be your friend.</source>
        <translation>已向 {name} 发送好友请求。</translation>
    </message>
    <message>
        <source>{name} is your friend. See Friends to play again without a code.</source>
        <translation>{name} 已是你的好友。在“好友”中无需邀请码即可再玩。</translation>
    </message>
    <message>
        <source>You and {name} are friends now.</source>
        <translation>你和 {name} 已成为好友。</translation>
    </message>
    <message>
        <source>You have challenged {name}.</source>
        <translation>已向 {name} 发起挑战。</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>好友</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>挑战</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>好友请求</translation>
    </message>
    <message>
        <source>Your friends</source>
        <translation>你的好友</translation>
    </message>
    <message>
        <source>No friends yet</source>
        <translation>还没有好友</translation>
    </message>
    <message>
        <source>Add someone you have played with. Then you see when they are online, and can challenge them without a code.</source>
        <translation>添加一起玩过的人，就能看到对方是否在线，无需邀请码即可发起挑战。</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>显示更多</translation>
    </message>
    <message>
        <source>To see and challenge friends without a server, you both have to let friends reach you.</source>
        <translation>要在没有服务器时查看和挑战好友，双方都需要允许好友联系。</translation>
    </message>
    <message>
        <source>Let friends reach me</source>
        <translation>允许好友联系我</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>已屏蔽</translation>
    </message>
    <message>
        <source>Unblock</source>
        <translation>取消屏蔽</translation>
    </message>
</context>
<context>
    <name>Gallery</name>
    <message>
        <source>Screenshot %1</source>
        <translation>截图 %1</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>封面</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message>
        <source>Play</source>
        <translation>开始玩</translation>
    </message>
    <message>
        <source>Play %1 now</source>
        <translation>马上玩%1</translation>
    </message>
</context>
<context>
    <name>GameDetails</name>
    <message>
        <source>Place %1</source>
        <translation>第 %1 名</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>获胜者</translation>
    </message>
    <message>
        <source>Head-to-head</source>
        <translation>交手记录</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>得分：%1</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再玩一局</translation>
    </message>
</context>
<context>
    <name>GameFacts</name>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>Play time</source>
        <translation>游戏时长</translation>
    </message>
    <message>
        <source>About this game</source>
        <translation>关于此游戏</translation>
    </message>
    <message>
        <source>Show the games with this tag</source>
        <translation>显示带此标签的游戏</translation>
    </message>
    <message>
        <source>Open the game&apos;s homepage in your browser</source>
        <translation>在浏览器中打开游戏主页</translation>
    </message>
</context>
<context>
    <name>GameFilters</name>
    <message>
        <source>Players</source>
        <translation>人数</translation>
    </message>
    <message>
        <source>Any players</source>
        <translation>人数不限</translation>
    </message>
    <message>
        <source>Play time</source>
        <translation>游戏时长</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>%1以内</translation>
    </message>
    <message>
        <source>Over %1</source>
        <translation>%1以上</translation>
    </message>
    <message>
        <source>Any length</source>
        <translation>时长不限</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Any tag</source>
        <translation>标签不限</translation>
    </message>
    <message>
        <source>Clear the filters</source>
        <translation>清除筛选</translation>
    </message>
    <message>
        <source>1 game</source>
        <translation>1 款游戏</translation>
    </message>
    <message numerus="yes">
        <source>%Ln games</source>
        <translation>
            <numerusform>%Ln 款游戏</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameList</name>
    <message>
        <source>Your latest games may be missing.</source>
        <translation>最近的对局可能没有显示。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Your games did not load</source>
        <translation>对局加载失败</translation>
    </message>
    <message>
        <source>No games match</source>
        <translation>没有符合条件的对局</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>还没有对局</translation>
    </message>
    <message>
        <source>Finish a game and your results will show here.</source>
        <translation>完成一局后，结果会显示在这里。</translation>
    </message>
    <message>
        <source>Show all games</source>
        <translation>显示全部对局</translation>
    </message>
    <message>
        <source>Find a game</source>
        <translation>去找游戏</translation>
    </message>
</context>
<context>
    <name>GamePage</name>
    <message>
        <source>Back to the games</source>
        <translation>返回游戏列表</translation>
    </message>
    <message>
        <source>Roles: %1</source>
        <translation>角色：%1</translation>
    </message>
    <message>
        <source>Teams: %1</source>
        <translation>队伍：%1</translation>
    </message>
    <message>
        <source> against </source>
        <translation> 对 </translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Your preferences</source>
        <translation>你的偏好</translation>
    </message>
    <message>
        <source>From</source>
        <translation>来源</translation>
    </message>
</context>
<context>
    <name>GameProblems</name>
    <message>
        <source>Show the game&apos;s errors</source>
        <translation>显示游戏的错误</translation>
    </message>
    <message>
        <source>This game could not be loaded</source>
        <translation>无法加载此游戏</translation>
    </message>
    <message>
        <source>The game reported errors</source>
        <translation>游戏报告了错误</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The game&apos;s author will want to see this:</source>
        <translation>请把这些信息告诉游戏作者：</translation>
    </message>
</context>
<context>
    <name>GameRow</name>
    <message>
        <source>d MMM, hh:mm</source>
        <translation>M月d日 hh:mm</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>With %1 against %2</source>
        <translation>与 %1 搭档，对阵 %2</translation>
    </message>
    <message>
        <source>With %1</source>
        <translation>与 %1</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>负</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>平</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未结束</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>得分：%1</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>第 %1 名</translation>
    </message>
    <message>
        <source>Rating change: %1</source>
        <translation>等级分变化：%1</translation>
    </message>
    <message>
        <source>Rating: %1</source>
        <translation>等级分：%1</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再玩一局</translation>
    </message>
    <message>
        <source>Hide details</source>
        <translation>隐藏详情</translation>
    </message>
    <message>
        <source>Show details</source>
        <translation>显示详情</translation>
    </message>
</context>
<context>
    <name>GameWindow</name>
    <message>
        <source>Table display – Cavoke</source>
        <translation>桌面大屏 – Cavoke</translation>
    </message>
    <message>
        <source>%1 – Cavoke</source>
        <translation>%1 – Cavoke</translation>
    </message>
</context>
<context>
    <name>GameWindows</name>
    <message>
        <source>This game needs your permission to run.</source>
        <translation>此游戏需要你的许可才能运行。</translation>
    </message>
</context>
<context>
    <name>GetButton</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>安装</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>替换…</translation>
    </message>
</context>
<context>
    <name>GetGames</name>
    <message>
        <source>That link is damaged. {why}</source>
        <translation>链接已损坏。{why}</translation>
    </message>
    <message>
        <source>That link&apos;s address is too long.</source>
        <translation>链接中的地址太长。</translation>
    </message>
    <message>
        <source>Open this library?</source>
        <translation>打开此游戏库？</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>The link leads to {address}, which you have added before.</source>
        <translation>链接指向 {address}，你之前已添加过。</translation>
    </message>
    <message>
        <source>Add this library?</source>
        <translation>添加此游戏库？</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>The link leads to {address}. Cavoke will fetch its list of games, now and when it looks for updates. Nothing is installed until you choose a game.</source>
        <translation>链接指向 {address}。Cavoke 会在现在和检查更新时获取它的游戏列表。在你选择游戏之前不会安装任何内容。</translation>
    </message>
    <message>
        <source>Answer this question, then open the link again.</source>
        <translation>请先回答这个问题，再重新打开链接。</translation>
    </message>
    <message>
        <source>{library} does not offer the game that the link names.</source>
        <translation>{library} 没有链接所指的游戏。</translation>
    </message>
</context>
<context>
    <name>GetGamesPage</name>
    <message>
        <source>Get games</source>
        <translation>获取游戏</translation>
    </message>
    <message>
        <source>Search, or paste an address</source>
        <translation>搜索或粘贴地址</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>游戏库</translation>
    </message>
    <message numerus="yes">
        <source>%n libraries could not be read. You see what they listed last time.</source>
        <translation>
            <numerusform>有 %n 个游戏库无法读取，显示的是上次的列表。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 could not be read. You see what it listed last time.</source>
        <translation>无法读取 %1，显示的是上次的列表。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>This computer</source>
        <translation>这台电脑</translation>
    </message>
    <message>
        <source>{name}&apos;s computer</source>
        <translation>{name} 的电脑</translation>
    </message>
    <message>
        <source>A friend&apos;s computer</source>
        <translation>朋友的电脑</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>This computer</source>
        <translation>这台电脑</translation>
    </message>
    <message>
        <source>This replay is only at {place}, which you no longer use.</source>
        <translation>此回放只保存在 {place}，而你已不再使用它。</translation>
    </message>
    <message>
        <source>Forget the games at {place}?</source>
        <translation>清除在 {place} 的对局？</translation>
    </message>
    <message>
        <source>They and their replays are erased from this computer.</source>
        <translation>这些对局及其回放将从这台电脑上删除。</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Back to your profile</source>
        <translation>返回个人资料</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Forget these games</source>
        <translation>清除这些对局</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>全部游戏</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>With anyone</source>
        <translation>所有玩家</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>地点</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>所有地点</translation>
    </message>
    <message>
        <source>Rating, game by game</source>
        <translation>每局后的等级分</translation>
    </message>
    <message>
        <source>Wins less losses, game by game</source>
        <translation>每局后的净胜局数</translation>
    </message>
    <message>
        <source>Show older games</source>
        <translation>显示更早的对局</translation>
    </message>
</context>
<context>
    <name>Hosting</name>
    <message>
        <source>Invite</source>
        <translation>邀请</translation>
    </message>
    <message>
        <source>Stop inviting over the internet?</source>
        <translation>停止通过互联网邀请？</translation>
    </message>
    <message>
        <source>Friends who joined that way lose their connection.</source>
        <translation>以这种方式加入的朋友会断开连接。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Code copied.</source>
        <translation>邀请码已复制。</translation>
    </message>
    <message>
        <source>Stop letting phones join?</source>
        <translation>不再允许手机加入？</translation>
    </message>
    <message>
        <source>Friends who play on a phone lose their connection.</source>
        <translation>用手机玩的朋友会断开连接。</translation>
    </message>
    <message>
        <source>Address copied.</source>
        <translation>地址已复制。</translation>
    </message>
    <message>
        <source>Stop hosting?</source>
        <translation>停止开放房间？</translation>
    </message>
    <message>
        <source>Quit Cavoke?</source>
        <translation>退出 Cavoke？</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Your friends are playing. The game pauses until you come back to it.</source>
        <translation>你的朋友正在玩。对局会暂停，直到你回来。</translation>
    </message>
    <message>
        <source>No network was found, so only this computer can join.</source>
        <translation>未找到网络，只有这台电脑可以加入。</translation>
    </message>
    <message>
        <source>This network hides hosts, so send your friends the link.</source>
        <translation>此网络中搜索不到房主，请把链接发给朋友。</translation>
    </message>
    <message>
        <source>Someone keeps trying wrong codes. Send friends the link, or make a new code.</source>
        <translation>有人在反复尝试错误的邀请码。请把链接发给朋友，或更换邀请码。</translation>
    </message>
    <message>
        <source>Nearby</source>
        <translation>附近</translation>
    </message>
    <message>
        <source>Direct</source>
        <translation>直连</translation>
    </message>
    <message>
        <source>By relay</source>
        <translation>经中继</translation>
    </message>
    <message>
        <source>On a phone</source>
        <translation>使用手机</translation>
    </message>
    <message>
        <source>Friends anywhere type this code or open the link. It uses {relay}.</source>
        <translation>朋友在任何地方都可以输入此邀请码或打开链接。连接使用 {relay}。</translation>
    </message>
    <message>
        <source>Friends anywhere open the link. The code is for those who have {relay} in Settings too.</source>
        <translation>朋友在任何地方都可以打开链接。邀请码仅供同样在“设置”中填了 {relay} 的人使用。</translation>
    </message>
    <message>
        <source>The relay does not answer, so friends cannot get through. Trying again…</source>
        <translation>中继没有响应，朋友无法连入。正在重试…</translation>
    </message>
</context>
<context>
    <name>HowToPlay</name>
    <message>
        <source>How to play</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The rules did not load</source>
        <translation>规则加载失败</translation>
    </message>
    <message>
        <source>This game does not say how it is played.</source>
        <translation>此游戏没有玩法说明。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
</context>
<context>
    <name>HowToPlaySheet</name>
    <message>
        <source>How to play %1</source>
        <translation>%1的玩法</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>HurryButton</name>
    <message>
        <source>%1 in %2 s</source>
        <translation>%1（%2 秒后）</translation>
    </message>
</context>
<context>
    <name>Inbox</name>
    <message>
        <source>You won at {game}</source>
        <translation>你在{game}中获胜</translation>
    </message>
    <message>
        <source>You lost at {game}</source>
        <translation>你在{game}中落败</translation>
    </message>
    <message>
        <source>{game} ended in a draw</source>
        <translation>{game}以平局结束</translation>
    </message>
    <message>
        <source>Your turn in {game}</source>
        <translation>{game}轮到你了</translation>
    </message>
    <message>
        <source>{name} challenges you to {game}</source>
        <translation>{name} 向你发起{game}挑战</translation>
    </message>
    <message>
        <source>{name} would like to be friends</source>
        <translation>{name} 想加你为好友</translation>
    </message>
    <message>
        <source>{name} is now your friend</source>
        <translation>{name} 已成为你的好友</translation>
    </message>
    <message>
        <source>{name} declined a game of {game}</source>
        <translation>{name} 拒绝了{game}挑战</translation>
    </message>
    <message>
        <source>{game} has started</source>
        <translation>{game}已开始</translation>
    </message>
    <message>
        <source>{game} has ended</source>
        <translation>{game}已结束</translation>
    </message>
    <message>
        <source>{name} wrote in {room}</source>
        <translation>{name} 在 {room} 发了消息</translation>
    </message>
    <message>
        <source>With {names}</source>
        <translation>与 {names}</translation>
    </message>
    <message>
        <source>{count} messages</source>
        <translation>{count} 条消息</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>实时</translation>
    </message>
</context>
<context>
    <name>InboxPage</name>
    <message>
        <source>No answer from {servers}. News from there will come once it is back.</source>
        <translation>{servers} 没有响应。恢复后会收到那里的消息。</translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>收件箱</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>Waiting for your answer</source>
        <translation>等你回应</translation>
    </message>
    <message>
        <source>What you missed</source>
        <translation>你错过的</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>显示更多</translation>
    </message>
    <message>
        <source>Fetching your inbox</source>
        <translation>正在加载收件箱</translation>
    </message>
    <message>
        <source>Nothing so far</source>
        <translation>暂无内容</translation>
    </message>
    <message>
        <source>Nothing waits for you</source>
        <translation>没有待处理的事项</translation>
    </message>
    <message>
        <source>Your turns, challenges and friend requests come here from all your servers, and so do the chat and results that you missed.</source>
        <translation>所有服务器上轮到你的对局、挑战和好友请求都会汇总到这里，还有你错过的聊天和结果。</translation>
    </message>
</context>
<context>
    <name>InboxRow</name>
    <message>
        <source>Play</source>
        <translation>去玩</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>回复</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>好友</translation>
    </message>
</context>
<context>
    <name>InspectorPane</name>
    <message>
        <source>Inspect</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Last update</source>
        <translation>最近的更新</translation>
    </message>
    <message>
        <source>Whole state</source>
        <translation>完整状态</translation>
    </message>
    <message>
        <source>%1&apos;s view</source>
        <translation>%1 的视图</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Show only what the last step changed</source>
        <translation>只显示上一步的变化</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>复制为文本</translation>
    </message>
    <message>
        <source>The last step changed nothing here.</source>
        <translation>上一步没有改变这里的内容。</translation>
    </message>
</context>
<context>
    <name>InstallBanners</name>
    <message>
        <source>Checking and installing %1…</source>
        <translation>正在检查并安装%1…</translation>
    </message>
    <message>
        <source>Getting %1…</source>
        <translation>正在获取%1…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
</context>
<context>
    <name>Installer</name>
    <message>
        <source>{game} is up to date.</source>
        <translation>{game}已是最新版本。</translation>
    </message>
    <message>
        <source>Install {game}?</source>
        <translation>安装{game}？</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>安装</translation>
    </message>
    <message>
        <source>{game} is installed.</source>
        <translation>{game}已安装。</translation>
    </message>
    <message>
        <source>It comes from {path}, and this system cannot confine it. {reason}. They could do whatever you can on this computer: read, change or send away your files, and start programs. Run it only if you trust its author.</source>
        <translation>它来自 {path}，此系统无法隔离它。{reason}。你在这台电脑上能做的事，它的规则都能做：读取、修改或外传你的文件，以及启动程序。请仅在信任作者时运行。</translation>
    </message>
    <message>
        <source>Run {game} unconfined?</source>
        <translation>不加隔离就运行{game}？</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Wait for {game} to be installed, or cancel that.</source>
        <translation>请等待{game}安装完成，或取消安装。</translation>
    </message>
</context>
<context>
    <name>Installing</name>
    <message>
        <source>Add a game</source>
        <translation>添加游戏</translation>
    </message>
    <message>
        <source>Game packages (*.zip)</source>
        <translation>游戏包 (*.zip)</translation>
    </message>
    <message>
        <source>Open a game in the studio</source>
        <translation>在工作室中打开游戏</translation>
    </message>
    <message>
        <source>Drop one game at a time, as a zip or folder on this computer.</source>
        <translation>请一次拖入一个游戏，可以是这台电脑上的 zip 文件或文件夹。</translation>
    </message>
    <message>
        <source>Remove {game}?</source>
        <translation>移除{game}？</translation>
    </message>
    <message>
        <source>Games in progress and your history are kept.</source>
        <translation>进行中的对局和历史记录会保留。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>{game} is removed.</source>
        <translation>{game}已移除。</translation>
    </message>
    <message>
        <source>Open this game unconfined?</source>
        <translation>不加隔离就打开此游戏？</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Opening the studio…</source>
        <translation>正在打开工作室…</translation>
    </message>
</context>
<context>
    <name>Interlude</name>
    <message>
        <source>Pass to %1</source>
        <translation>请交给 %1</translation>
    </message>
    <message>
        <source>Watching from the side</source>
        <translation>正在旁观</translation>
    </message>
    <message>
        <source>Everyone else, look away.</source>
        <translation>其他人请不要看。</translation>
    </message>
    <message>
        <source>I&apos;m ready</source>
        <translation>我准备好了</translation>
    </message>
</context>
<context>
    <name>InternetInvite</name>
    <message>
        <source>Is a friend somewhere else?</source>
        <translation>朋友不在身边？</translation>
    </message>
    <message>
        <source>Invite over the internet</source>
        <translation>通过互联网邀请</translation>
    </message>
    <message>
        <source>Code for the internet: %1</source>
        <translation>互联网邀请码：%1</translation>
    </message>
    <message>
        <source>No code just now</source>
        <translation>暂时没有邀请码</translation>
    </message>
    <message>
        <source>Getting a code…</source>
        <translation>正在获取邀请码…</translation>
    </message>
    <message>
        <source>Copy the code for the internet</source>
        <translation>复制互联网邀请码</translation>
    </message>
    <message>
        <source>Stop inviting over the internet</source>
        <translation>停止通过互联网邀请</translation>
    </message>
</context>
<context>
    <name>InviteCard</name>
    <message>
        <source>Invite code %1</source>
        <translation>邀请码 %1</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>复制邀请码</translation>
    </message>
    <message>
        <source>Copy invite link</source>
        <translation>复制邀请链接</translation>
    </message>
    <message>
        <source>Nobody can join until you host this room.</source>
        <translation>开放房间后，其他人才能加入。</translation>
    </message>
    <message>
        <source>The room is locked, so nobody else can join.</source>
        <translation>房间已锁定，其他人无法加入。</translation>
    </message>
    <message>
        <source>Friends on your network choose Join and type this code.</source>
        <translation>同一网络中的朋友选择“加入”并输入此邀请码。</translation>
    </message>
    <message>
        <source>Friends on the host&apos;s network choose Join and type this code.</source>
        <translation>与房主同一网络的朋友选择“加入”并输入此邀请码。</translation>
    </message>
    <message>
        <source>Friends choose Join and type this code, or paste the link.</source>
        <translation>朋友选择“加入”，然后输入此邀请码或粘贴链接。</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>开放房间</translation>
    </message>
    <message>
        <source>Make a new code</source>
        <translation>更换邀请码</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>解锁</translation>
    </message>
    <message>
        <source>Lock the room</source>
        <translation>锁定房间</translation>
    </message>
</context>
<context>
    <name>InviteTile</name>
    <message>
        <source>Better with friends</source>
        <translation>和朋友玩更开心</translation>
    </message>
    <message>
        <source>Open a game to get a six-digit code for your friends, or join with theirs.</source>
        <translation>打开一个游戏，把六位邀请码发给朋友，或用他们的邀请码加入。</translation>
    </message>
    <message>
        <source>Join with a code</source>
        <translation>用邀请码加入</translation>
    </message>
</context>
<context>
    <name>JoinPage</name>
    <message>
        <source>Join a game</source>
        <translation>加入对局</translation>
    </message>
    <message>
        <source>Several rooms have this code. Which is your friend&apos;s?</source>
        <translation>有多个房间使用此邀请码。哪个是你朋友的？</translation>
    </message>
    <message>
        <source>Is this your friend&apos;s room?</source>
        <translation>这是你朋友的房间吗？</translation>
    </message>
    <message>
        <source>Open rooms on %1</source>
        <translation>%1 上的公开房间</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>刷新</translation>
    </message>
    <message>
        <source>No room is listed right now. Create one from a game&apos;s page and list it.</source>
        <translation>目前没有公开房间。可以在游戏页面创建房间并公开。</translation>
    </message>
    <message>
        <source>No code yet?</source>
        <translation>还没有邀请码？</translation>
    </message>
    <message>
        <source>One of you opens a game and chooses to host it. Everyone on the same network can then join with the code. For friends elsewhere, the host chooses Invite over the internet.</source>
        <translation>由一人打开游戏并选择“邀请朋友来玩”，同一网络中的人就能用邀请码加入。如果朋友在别处，房主可选择“通过互联网邀请”。</translation>
    </message>
</context>
<context>
    <name>Joining</name>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>{server} does not use encryption, so others on the way could read your games there and act as you.</source>
        <translation>{server} 未使用加密，传输途中的其他人可能看到你的对局并冒充你。</translation>
    </message>
    <message>
        <source>Join without encryption?</source>
        <translation>不加密也要加入？</translation>
    </message>
</context>
<context>
    <name>KeepButton</name>
    <message>
        <source>Keep this game</source>
        <translation>保留此游戏</translation>
    </message>
    <message>
        <source>Install it on this computer, to play and host it yourself</source>
        <translation>安装到这台电脑，自己玩或当房主</translation>
    </message>
</context>
<context>
    <name>LibrariesPage</name>
    <message>
        <source>Back to Get games</source>
        <translation>返回“获取游戏”</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>游戏库</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>刷新</translation>
    </message>
    <message>
        <source>1 game</source>
        <translation>1 款游戏</translation>
    </message>
    <message numerus="yes">
        <source>%Ln games</source>
        <translation>
            <numerusform>%Ln 款游戏</numerusform>
        </translation>
    </message>
    <message>
        <source>Show in Servers</source>
        <translation>在“服务器”中显示</translation>
    </message>
    <message>
        <source>Remove this library</source>
        <translation>移除此游戏库</translation>
    </message>
    <message>
        <source>Add a library</source>
        <translation>添加游戏库</translation>
    </message>
    <message>
        <source>A library is a web page of games. Anyone can publish one with “cavoke library build”.</source>
        <translation>游戏库是一个收录游戏的网页。任何人都可以用“cavoke library build”发布。</translation>
    </message>
    <message>
        <source>The address of the library&apos;s page</source>
        <translation>游戏库的网址</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Install one game</source>
        <translation>安装单个游戏</translation>
    </message>
    <message>
        <source>A game needs no library. You see where it comes from before anything is installed.</source>
        <translation>没有游戏库也能安装游戏。安装前会显示它的来源。</translation>
    </message>
    <message>
        <source>The address of a zip or a git repository, or an id</source>
        <translation>zip 文件或 git 仓库的地址，或游戏 ID</translation>
    </message>
    <message>
        <source>Get</source>
        <translation>获取</translation>
    </message>
</context>
<context>
    <name>LibraryList</name>
    <message>
        <source>Remove {library}?</source>
        <translation>移除 {library}？</translation>
    </message>
    <message>
        <source>The games that you installed from it stay, but get no more updates.</source>
        <translation>从中安装的游戏会保留，但不再更新。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>Links</name>
    <message>
        <source>Answer this question, then open the link again.</source>
        <translation>请先回答这个问题，再重新打开链接。</translation>
    </message>
    <message>
        <source>The link leads to room {code} on someone&apos;s computer. They will see your name, and can send you a game to play.</source>
        <translation>链接指向某人电脑上的房间 {code}。对方会看到你的名字，并可向你发送要玩的游戏。</translation>
    </message>
    <message>
        <source>The link leads to room {code} on {server}. That server will see your name, and can send you a game to play.</source>
        <translation>链接指向 {server} 上的房间 {code}。该服务器会看到你的名字，并可向你发送要玩的游戏。</translation>
    </message>
    <message>
        <source>Follow this invite?</source>
        <translation>接受此邀请？</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
</context>
<context>
    <name>LiveWindow</name>
    <message>
        <source>The server is not answering.</source>
        <translation>服务器没有响应。</translation>
    </message>
    <message>
        <source>That move is not allowed.</source>
        <translation>不能这样走。</translation>
    </message>
    <message>
        <source>Not sent: {reason}</source>
        <translation>未发送：{reason}</translation>
    </message>
    <message>
        <source>Your last move will be played once the connection is back.</source>
        <translation>连接恢复后会提交你的上一步。</translation>
    </message>
</context>
<context>
    <name>LobbyHeading</name>
    <message>
        <source>Right now</source>
        <translation>此刻</translation>
    </message>
    <message>
        <source>%L1 online</source>
        <translation>%L1 人在线</translation>
    </message>
</context>
<context>
    <name>LobbyMarks</name>
    <message>
        <source>%L1 waiting</source>
        <translation>%L1 人等待</translation>
    </message>
    <message>
        <source>1 open room</source>
        <translation>1 个公开房间</translation>
    </message>
    <message numerus="yes">
        <source>%n open rooms</source>
        <translation>
            <numerusform>%n 个公开房间</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 to watch</source>
        <translation>%L1 局可观战</translation>
    </message>
</context>
<context>
    <name>LobbyRow</name>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>1 free seat</source>
        <translation>1 个空位</translation>
    </message>
    <message numerus="yes">
        <source>%n free seats</source>
        <translation>
            <numerusform>%n 个空位</numerusform>
        </translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>排队中</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始玩</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观战</translation>
    </message>
</context>
<context>
    <name>LobbyStrip</name>
    <message>
        <source>Show fewer</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation>显示全部 %1 项</translation>
    </message>
    <message>
        <source>Nobody else is looking for a game. Choose Quick match on a game&apos;s page, and others see you here.</source>
        <translation>暂时没有人在找对局。在游戏页面选择“快速匹配”，其他人就能在这里看到你。</translation>
    </message>
    <message>
        <source>Looking who is here…</source>
        <translation>正在查看谁在线…</translation>
    </message>
</context>
<context>
    <name>LobbyView</name>
    <message>
        <source>The connection dropped. Trying again…</source>
        <translation>连接已断开，正在重试…</translation>
    </message>
</context>
<context>
    <name>LogAndChat</name>
    <message>
        <source>Moves</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>New message</source>
        <translation>新消息</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>聊天</translation>
    </message>
</context>
<context>
    <name>LookCard</name>
    <message>
        <source>Look</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>减少动画</translation>
    </message>
    <message>
        <source>Cards and pieces appear in place, without flying or shaking.</source>
        <translation>卡牌和棋子直接就位，不飞动也不抖动。</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Used by the launcher and each game that is translated into it. Spanish and Chinese are machine translations.</source>
        <translation>用于启动器和每个有该语言翻译的游戏。西班牙语和中文为机器翻译。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
</context>
<context>
    <name>MakersRow</name>
    <message>
        <source>Add a game…</source>
        <translation>添加游戏…</translation>
    </message>
    <message>
        <source>Open a folder in the studio…</source>
        <translation>在工作室中打开文件夹…</translation>
    </message>
</context>
<context>
    <name>MatchTile</name>
    <message>
        <source>%1 won</source>
        <translation>%1 获胜</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始玩</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观战</translation>
    </message>
</context>
<context>
    <name>MemberRow</name>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>房主</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>暂离</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>已准备</translation>
    </message>
    <message>
        <source>Manage this member</source>
        <translation>管理此成员</translation>
    </message>
    <message>
        <source>Make host</source>
        <translation>设为房主</translation>
    </message>
    <message>
        <source>Remove from the room</source>
        <translation>移出房间</translation>
    </message>
</context>
<context>
    <name>MoveBox</name>
    <message>
        <source>Choose a seat&apos;s view to see its legal moves, or to send it any move.</source>
        <translation>选择某个座位的视图，即可查看合法操作或发送任意操作。</translation>
    </message>
    <message>
        <source>Play a legal move</source>
        <translation>执行合法操作</translation>
    </message>
    <message>
        <source>No legal moves listed</source>
        <translation>未列出合法操作</translation>
    </message>
    <message>
        <source>1 legal move</source>
        <translation>1 个合法操作</translation>
    </message>
    <message>
        <source>%1 legal moves</source>
        <translation>%1 个合法操作</translation>
    </message>
    <message>
        <source>Type any move, then Enter</source>
        <translation>输入任意操作后按回车</translation>
    </message>
</context>
<context>
    <name>MoveLog</name>
    <message>
        <source>Moves</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>No moves yet.</source>
        <translation>还没有记录。</translation>
    </message>
</context>
<context>
    <name>NameSheet</name>
    <message>
        <source>What should people call you?</source>
        <translation>大家怎么称呼你？</translation>
    </message>
    <message>
        <source>Other players see your name and picture. You can change both in your profile.</source>
        <translation>其他玩家会看到你的名字和头像。两者都可以在个人资料中修改。</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
</context>
<context>
    <name>NavButton</name>
    <message numerus="yes">
        <source>%n waiting</source>
        <translation>
            <numerusform>%n 项待处理</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NextGameButton</name>
    <message>
        <source>Next game (%1)</source>
        <translation>下一局（%1）</translation>
    </message>
</context>
<context>
    <name>NoGames</name>
    <message>
        <source>Fetching the games</source>
        <translation>正在加载游戏</translation>
    </message>
    <message>
        <source>No game matches</source>
        <translation>没有符合条件的游戏</translation>
    </message>
    <message>
        <source>No games here yet</source>
        <translation>这里还没有游戏</translation>
    </message>
    <message>
        <source>A library may have it.</source>
        <translation>游戏库里也许有。</translation>
    </message>
    <message>
        <source>This server has nothing to play.</source>
        <translation>此服务器上没有可玩的游戏。</translation>
    </message>
    <message>
        <source>Look in Get games</source>
        <translation>去“获取游戏”找找</translation>
    </message>
    <message>
        <source>Play on this computer</source>
        <translation>在这台电脑上玩</translation>
    </message>
</context>
<context>
    <name>NoOffers</name>
    <message>
        <source>Fetching the games</source>
        <translation>正在加载游戏</translation>
    </message>
    <message>
        <source>What is at this address?</source>
        <translation>这个地址是什么？</translation>
    </message>
    <message>
        <source>No game matches</source>
        <translation>没有符合条件的游戏</translation>
    </message>
    <message>
        <source>No games to get yet</source>
        <translation>还没有可获取的游戏</translation>
    </message>
    <message>
        <source>Games come from libraries</source>
        <translation>游戏来自游戏库</translation>
    </message>
    <message>
        <source>A game can be installed from its zip or its git repository. A library lists many games.</source>
        <translation>游戏可以从 zip 文件或 git 仓库安装。游戏库则收录多个游戏。</translation>
    </message>
    <message>
        <source>Try a shorter word or fewer filters, or add another library.</source>
        <translation>试试更短的关键词、更少的筛选条件，或添加其他游戏库。</translation>
    </message>
    <message>
        <source>A library is a web page of games, which anyone can publish. Ask an author, your club or a friend for its address, or click Open in Cavoke on its page. The games of your servers show here too, if their authors allow it.</source>
        <translation>游戏库是一个收录游戏的网页，任何人都可以发布。可以向作者、社团或朋友要地址，或在其网页上点击“Open in Cavoke”。如果作者允许，你的服务器上的游戏也会显示在这里。</translation>
    </message>
    <message>
        <source>A game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>A library</source>
        <translation>游戏库</translation>
    </message>
    <message>
        <source>Add a library</source>
        <translation>添加游戏库</translation>
    </message>
    <message>
        <source>Open a zip…</source>
        <translation>打开 zip 文件…</translation>
    </message>
</context>
<context>
    <name>Notes</name>
    <message>
        <source>{name} resigned.</source>
        <translation>{name} 认输了。</translation>
    </message>
    <message>
        <source>{name} ran out of time.</source>
        <translation>{name} 超时了。</translation>
    </message>
    <message>
        <source>{name} dropped out and did not come back.</source>
        <translation>{name} 掉线后没有回来。</translation>
    </message>
    <message>
        <source>{name} was removed by the host.</source>
        <translation>{name} 被房主移出了。</translation>
    </message>
    <message>
        <source>{name} never saw this game.</source>
        <translation>{name} 没有看到过本局。</translation>
    </message>
    <message>
        <source>No room has that code.</source>
        <translation>没有房间使用这个邀请码。</translation>
    </message>
    <message>
        <source>The host removed you from this room.</source>
        <translation>房主已将你移出房间。</translation>
    </message>
</context>
<context>
    <name>OfferCard</name>
    <message>
        <source>Decline</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>撤回</translation>
    </message>
    <message>
        <source>Accept…</source>
        <translation>接受…</translation>
    </message>
</context>
<context>
    <name>OfferPage</name>
    <message>
        <source>Back to Get games</source>
        <translation>返回“获取游戏”</translation>
    </message>
    <message>
        <source>The library no longer offers this game</source>
        <translation>游戏库已不再提供此游戏</translation>
    </message>
    <message>
        <source>It needs Cavoke %1 or newer. Update Cavoke to install it.</source>
        <translation>需要 Cavoke %1 或更高版本。请更新 Cavoke 后再安装。</translation>
    </message>
    <message>
        <source>It is installed on this computer.</source>
        <translation>已安装在这台电脑上。</translation>
    </message>
    <message>
        <source>Games in progress keep their version, and you can go back to the one that you have.</source>
        <translation>进行中的对局仍使用原版本，你也可以退回现有版本。</translation>
    </message>
    <message>
        <source>You went back from this version. Its page lets you switch again.</source>
        <translation>你已从此版本退回。可以在游戏页面再次切换。</translation>
    </message>
    <message>
        <source>A game with the same id is installed from somewhere else. This one would take its place.</source>
        <translation>已从别处安装了相同 ID 的游戏，此游戏会替换它。</translation>
    </message>
    <message>
        <source>Cavoke comes with a game that has the same id. This one would take its place.</source>
        <translation>Cavoke 自带相同 ID 的游戏，此游戏会替换它。</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载大小</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>游戏库</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
</context>
<context>
    <name>OpenGames</name>
    <message>
        <source>Table display</source>
        <translation>桌面大屏</translation>
    </message>
    <message>
        <source>{game} is still on. Reopen it soon to keep your seat.</source>
        <translation>{game}仍在进行。请尽快重新打开，以保留座位。</translation>
    </message>
    <message>
        <source>{game} is still on. Reopen it before your clock runs out.</source>
        <translation>{game}仍在进行。请在时间用完前重新打开。</translation>
    </message>
    <message>
        <source>Your turn in {game}</source>
        <translation>{game}轮到你了</translation>
    </message>
</context>
<context>
    <name>OptionsCard</name>
    <message>
        <source>Set-up</source>
        <translation>对局设置</translation>
    </message>
    <message>
        <source>Time for a turn</source>
        <translation>每回合限时</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>List this room</source>
        <translation>公开此房间</translation>
    </message>
    <message>
        <source>Anyone on the server can then find it and join.</source>
        <translation>服务器上的任何人都能找到并加入。</translation>
    </message>
</context>
<context>
    <name>Outcome</name>
    <message>
        <source>You win!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>对局结束</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 获胜</translation>
    </message>
    <message>
        <source>%1 win</source>
        <translation>%1 获胜</translation>
    </message>
</context>
<context>
    <name>OwnCopyCard</name>
    <message>
        <source>Check for an update</source>
        <translation>检查更新</translation>
    </message>
    <message>
        <source>Go back to the previous version…</source>
        <translation>退回上一版本…</translation>
    </message>
    <message>
        <source>Switch to version %1…</source>
        <translation>切换到版本 %1…</translation>
    </message>
    <message>
        <source>Go back to version %1…</source>
        <translation>退回版本 %1…</translation>
    </message>
    <message>
        <source>Open in the studio</source>
        <translation>在工作室中打开</translation>
    </message>
    <message>
        <source>Remove this game…</source>
        <translation>移除此游戏…</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>The host has yet to choose a game.</source>
        <translation>房主还没有选择游戏。</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在开始…</translation>
    </message>
    <message>
        <source>Free this computer&apos;s seat</source>
        <translation>让出这台电脑的座位</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>开始对局</translation>
    </message>
    <message>
        <source>Open this computer&apos;s seat</source>
        <translation>打开这台电脑的座位</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新的一局</translation>
    </message>
    <message>
        <source>{names} would like a rematch.</source>
        <translation>{names} 想再来一局。</translation>
    </message>
    <message>
        <source>Connection lost. Reconnecting…</source>
        <translation>连接已断开，正在重连…</translation>
    </message>
    <message>
        <source>End in a draw</source>
        <translation>以平局结束</translation>
    </message>
    <message>
        <source>Offer draw</source>
        <translation>求和</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>悔棋</translation>
    </message>
    <message>
        <source>Waiting for {names}…</source>
        <translation>正在等待 {names}…</translation>
    </message>
    <message>
        <source>The game would no longer be rated.</source>
        <translation>本局将不再计等级分。</translation>
    </message>
    <message>
        <source>The draw was declined.</source>
        <translation>求和被拒绝。</translation>
    </message>
    <message>
        <source>The takeback was declined.</source>
        <translation>悔棋被拒绝。</translation>
    </message>
    <message>
        <source>A move was taken back. The game is no longer rated.</source>
        <translation>已悔棋一步。本局不再计等级分。</translation>
    </message>
    <message>
        <source>A move was taken back.</source>
        <translation>已悔棋一步。</translation>
    </message>
    <message>
        <source>Ask for a pause?</source>
        <translation>请求暂停？</translation>
    </message>
    <message>
        <source>Once everyone has agreed, the clocks stand still.</source>
        <translation>所有人同意后，计时停止。</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Resume the game?</source>
        <translation>继续对局？</translation>
    </message>
    <message>
        <source>The clocks run again once everyone has resumed.</source>
        <translation>所有人都选择继续后，恢复计时。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>End the game in a draw?</source>
        <translation>以平局结束对局？</translation>
    </message>
    <message>
        <source>The game ends at once.</source>
        <translation>对局将立即结束。</translation>
    </message>
    <message>
        <source>Offer a draw?</source>
        <translation>提出求和？</translation>
    </message>
    <message>
        <source>If it is accepted, the game ends in a draw.</source>
        <translation>如果被接受，对局将以平局结束。</translation>
    </message>
    <message>
        <source>After a takeback this game is no longer rated.</source>
        <translation>悔棋后，本局不再计等级分。</translation>
    </message>
    <message>
        <source>The game stays rated unless this undoes something left to chance.</source>
        <translation>只要不撤销随机结果，本局仍计等级分。</translation>
    </message>
    <message>
        <source>Undo your last move?</source>
        <translation>撤销你的上一步？</translation>
    </message>
    <message>
        <source>Ask to take back your last move?</source>
        <translation>请求悔棋一步？</translation>
    </message>
    <message>
        <source>Accept the draw?</source>
        <translation>接受求和？</translation>
    </message>
    <message>
        <source>The game ends once everyone has accepted.</source>
        <translation>所有人接受后，对局结束。</translation>
    </message>
    <message>
        <source>Agree to the pause?</source>
        <translation>同意暂停？</translation>
    </message>
    <message>
        <source>Accept the takeback?</source>
        <translation>同意悔棋？</translation>
    </message>
    <message>
        <source>Any later moves are undone too.</source>
        <translation>之后的各步也会撤销。</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>You offered a draw.</source>
        <translation>你已求和。</translation>
    </message>
    <message>
        <source>You asked to take back your move.</source>
        <translation>你已请求悔棋。</translation>
    </message>
    <message>
        <source>{name} offers a draw.</source>
        <translation>{name} 求和。</translation>
    </message>
    <message>
        <source>{name} asks to take back their move.</source>
        <translation>{name} 请求悔棋。</translation>
    </message>
    <message>
        <source>You are watching this game.</source>
        <translation>你正在观看本局。</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>对局已结束。</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>对局已暂停。</translation>
    </message>
    <message>
        <source>The turn has passed to another seat.</source>
        <translation>已轮到其他座位。</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Back to room</source>
        <translation>返回房间</translation>
    </message>
    <message>
        <source>Back to games</source>
        <translation>返回游戏列表</translation>
    </message>
    <message>
        <source>This game shows its table only to its players. The panel tells you how it goes.</source>
        <translation>此游戏只向玩家显示桌面。你可以在面板中了解进展。</translation>
    </message>
    <message>
        <source>Paused until the other players can reach the game.</source>
        <translation>已暂停，等待其他玩家连上对局。</translation>
    </message>
    <message>
        <source>The game was not paused.</source>
        <translation>对局没有暂停。</translation>
    </message>
    <message>
        <source>Time stands still while a player is away.</source>
        <translation>有玩家暂离时，计时停止。</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>你正在观战。</translation>
    </message>
    <message>
        <source>Switch seats below to take turns.</source>
        <translation>在下方切换座位，轮流操作。</translation>
    </message>
    <message>
        <source>A nudge was sent.</source>
        <translation>已催促。</translation>
    </message>
    <message>
        <source>{name} nudged you, and may soon start a clock.</source>
        <translation>{name} 催促了你，稍后可以开始计时。</translation>
    </message>
    <message>
        <source>{name} nudged you, and may soon call the game off.</source>
        <translation>{name} 催促了你，稍后可以取消对局。</translation>
    </message>
    <message>
        <source>{name} has started a clock on this turn.</source>
        <translation>{name} 已开始为本回合计时。</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>催促</translation>
    </message>
    <message>
        <source>Start a clock</source>
        <translation>开始计时</translation>
    </message>
    <message>
        <source>Call off</source>
        <translation>取消对局</translation>
    </message>
    <message>
        <source>{names} left the room.</source>
        <translation>{names} 离开了房间。</translation>
    </message>
    <message>
        <source>{names} dropped out.</source>
        <translation>{names} 退出了。</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>好局！</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>打得好！</translation>
    </message>
    <message>
        <source>Nice move!</source>
        <translation>妙招！</translation>
    </message>
    <message>
        <source>Oops!</source>
        <translation>哎呀！</translation>
    </message>
    <message>
        <source>Thanks!</source>
        <translation>谢谢！</translation>
    </message>
    <message>
        <source>{count} minutes</source>
        <translation>{count} 分钟</translation>
    </message>
    <message>
        <source>less than a minute</source>
        <translation>不到 1 分钟</translation>
    </message>
    <message>
        <source>1 minute</source>
        <translation>1 分钟</translation>
    </message>
    <message>
        <source>1 day</source>
        <translation>1 天</translation>
    </message>
    <message>
        <source>{count} days</source>
        <translation>{count} 天</translation>
    </message>
    <message>
        <source>1 hour</source>
        <translation>1 小时</translation>
    </message>
    <message>
        <source>{count} hours</source>
        <translation>{count} 小时</translation>
    </message>
    <message>
        <source>Time left: {time}</source>
        <translation>剩余时间：{time}</translation>
    </message>
    <message>
        <source>{time} a turn</source>
        <translation>每回合 {time}</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>{name} asks for a pause.</source>
        <translation>{name} 请求暂停。</translation>
    </message>
    <message>
        <source>You asked for a pause.</source>
        <translation>你已请求暂停。</translation>
    </message>
    <message>
        <source>The game goes on when everyone resumes, or in {time}.</source>
        <translation>所有人都选择继续后，或 {time}后，对局继续。</translation>
    </message>
    <message>
        <source>{names} would like to resume.</source>
        <translation>{names} 想继续对局。</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>This game shows its table only to its players, in replays too.</source>
        <translation>此游戏只向玩家显示桌面，回放也是如此。</translation>
    </message>
    <message>
        <source>The game begins.</source>
        <translation>对局开始。</translation>
    </message>
    <message>
        <source>The game was called off.</source>
        <translation>对局已取消。</translation>
    </message>
    <message>
        <source>A draw was agreed.</source>
        <translation>已同意平局。</translation>
    </message>
    <message>
        <source>The game moves on.</source>
        <translation>对局继续进行。</translation>
    </message>
    <message>
        <source>{name} left.</source>
        <translation>{name} 离开了。</translation>
    </message>
    <message>
        <source>{name} ran out of time.</source>
        <translation>{name} 超时了。</translation>
    </message>
    <message>
        <source>{name} moved.</source>
        <translation>{name} 走了一步。</translation>
    </message>
    <message>
        <source>{names} and {count} others</source>
        <translation>{names} 和另外 {count} 人</translation>
    </message>
    <message>
        <source>{names} and {last}</source>
        <translation>{names} 和 {last}</translation>
    </message>
    <message>
        <source>Team {number}</source>
        <translation>{number} 队</translation>
    </message>
    <message>
        <source>Resigned</source>
        <translation>已认输</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>已离开</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>已移出</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>玩家 {number}</translation>
    </message>
    <message>
        <source>Bot plays</source>
        <translation>机器人托管</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>暂离</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Showing</source>
        <translation>当前显示</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>机器人</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>对局结束</translation>
    </message>
    <message>
        <source>It&apos;s a draw</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>{names} won!</source>
        <translation>{names} 赢了！</translation>
    </message>
    <message>
        <source>{names} won</source>
        <translation>{names} 获胜</translation>
    </message>
    <message>
        <source>Playing as {name}</source>
        <translation>当前玩家：{name}</translation>
    </message>
    <message>
        <source>Game in progress</source>
        <translation>对局进行中</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>{names} to move</source>
        <translation>轮到 {names}</translation>
    </message>
</context>
<context>
    <name>PasswordSheet</name>
    <message>
        <source>Create account</source>
        <translation>创建账号</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>Change password</source>
        <translation>修改密码</translation>
    </message>
    <message>
        <source>Delete account</source>
        <translation>删除账号</translation>
    </message>
    <message>
        <source>Your games so far stay yours. Only the server&apos;s operator can reset a forgotten password.</source>
        <translation>你已有的对局会保留。忘记密码时，只有服务器管理员能重置。</translation>
    </message>
    <message>
        <source>Games that you played as a guest here stay behind.</source>
        <translation>你在这里以游客身份玩的对局不会转入账号。</translation>
    </message>
    <message>
        <source>Your other computers will be signed out.</source>
        <translation>你的其他电脑会退出登录。</translation>
    </message>
    <message>
        <source>Your name, history and ratings on this server go for good.</source>
        <translation>你在此服务器上的名字、历史记录和等级分将永久删除。</translation>
    </message>
    <message>
        <source>Account name</source>
        <translation>账号名</translation>
    </message>
    <message>
        <source>Password, %1 characters or more</source>
        <translation>密码，至少 %1 个字符</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>New password, %1 characters or more</source>
        <translation>新密码，至少 %1 个字符</translation>
    </message>
    <message>
        <source>This server uses plain HTTP, so others on the network could read your password. Use one that you use nowhere else.</source>
        <translation>此服务器使用未加密的 HTTP，网络中的其他人可能看到你的密码。请不要使用在别处用过的密码。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>PeopleCard</name>
    <message>
        <source>People · %1</source>
        <translation>成员 · %1</translation>
    </message>
</context>
<context>
    <name>PhoneInvite</name>
    <message>
        <source>Does a friend have only a phone?</source>
        <translation>朋友只有手机？</translation>
    </message>
    <message>
        <source>Let phones join</source>
        <translation>允许手机加入</translation>
    </message>
    <message>
        <source>Scan to join</source>
        <translation>扫码加入</translation>
    </message>
    <message>
        <source>Copy the address for phones</source>
        <translation>复制手机加入地址</translation>
    </message>
    <message>
        <source>Stop letting phones join</source>
        <translation>不再允许手机加入</translation>
    </message>
    <message>
        <source>Friends on this network play in their browser, with nothing to install. It is not encrypted, so use a network that you trust.</source>
        <translation>此网络中的朋友用浏览器就能玩，无需安装。连接未加密，请使用可信的网络。</translation>
    </message>
    <message>
        <source>No phone has joined yet.</source>
        <translation>还没有手机加入。</translation>
    </message>
    <message>
        <source>1 phone has joined.</source>
        <translation>已有 1 部手机加入。</translation>
    </message>
    <message numerus="yes">
        <source>%n phones have joined.</source>
        <translation>
            <numerusform>已有 %n 部手机加入。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Phones</name>
    <message>
        <source>That move is not allowed.</source>
        <translation>不能这样走。</translation>
    </message>
    <message>
        <source>Your last move will be played once the connection is back.</source>
        <translation>连接恢复后会提交你的上一步。</translation>
    </message>
    <message>
        <source>That was too fast. Wait a moment.</source>
        <translation>操作太快，请稍候。</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>You need no account, and there is nothing to install.</source>
        <translation>无需账号，也无需安装。</translation>
    </message>
    <message>
        <source>Looking for players…</source>
        <translation>正在寻找玩家…</translation>
    </message>
    <message>
        <source>Play with bots instead</source>
        <translation>改和机器人玩</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>全部游戏</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Not sent, since the connection is lost.</source>
        <translation>连接已断开，未能发送。</translation>
    </message>
    <message>
        <source>Invite friends</source>
        <translation>邀请朋友</translation>
    </message>
    <message>
        <source>They scan this code, or open the link.</source>
        <translation>让朋友扫描此二维码或打开链接。</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>二维码</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>复制链接</translation>
    </message>
    <message>
        <source>The link is copied.</source>
        <translation>链接已复制。</translation>
    </message>
    <message>
        <source>Free seat</source>
        <translation>空位</translation>
    </message>
    <message>
        <source>Sit here</source>
        <translation>坐这里</translation>
    </message>
    <message>
        <source>Stand up</source>
        <translation>离座</translation>
    </message>
    <message>
        <source>Add bot</source>
        <translation>添加机器人</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>观战中</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观战</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>已准备</translation>
    </message>
    <message>
        <source>I&apos;m ready</source>
        <translation>我准备好了</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Show game</source>
        <translation>显示对局</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新的一局</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>离开</translation>
    </message>
    <message>
        <source>Leave the room?</source>
        <translation>离开房间？</translation>
    </message>
    <message>
        <source>You give up your seat, and any game that is on.</source>
        <translation>你将放弃座位和进行中的对局。</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>No moves yet.</source>
        <translation>还没有记录。</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>聊天</translation>
    </message>
    <message>
        <source>Nobody has said anything yet.</source>
        <translation>还没有人发言。</translation>
    </message>
    <message>
        <source>Chat, with new messages</source>
        <translation>聊天，有新消息</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>This game does not say how it is played.</source>
        <translation>此游戏没有玩法说明。</translation>
    </message>
    <message>
        <source>Players and menu</source>
        <translation>玩家和菜单</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>行动中</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>获胜者</translation>
    </message>
    <message>
        <source>Wants a rematch</source>
        <translation>想再来一局</translation>
    </message>
    <message>
        <source>Time to return</source>
        <translation>返回时限</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>认输</translation>
    </message>
    <message>
        <source>Resign this game?</source>
        <translation>本局认输？</translation>
    </message>
    <message>
        <source>You cannot take this back.</source>
        <translation>此操作无法撤销。</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>撤回</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再来一局</translation>
    </message>
    <message>
        <source>Cancel rematch</source>
        <translation>取消再来一局</translation>
    </message>
    <message>
        <source>Save game</source>
        <translation>保存对局</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Play as text</source>
        <translation>文字模式</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>键盘</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>桌面</translation>
    </message>
    <message>
        <source>Your moves</source>
        <translation>你的操作</translation>
    </message>
    <message>
        <source>Type a move</source>
        <translation>输入操作</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始玩</translation>
    </message>
    <message>
        <source>The game cannot be shown</source>
        <translation>无法显示对局</translation>
    </message>
    <message>
        <source>Your seat is kept.</source>
        <translation>你的座位会保留。</translation>
    </message>
    <message>
        <source>You cannot join</source>
        <translation>无法加入</translation>
    </message>
    <message>
        <source>Check the link, or ask for a new one.</source>
        <translation>请检查链接，或索取新链接。</translation>
    </message>
    <message>
        <source>There is nothing here</source>
        <translation>这里什么也没有</translation>
    </message>
    <message>
        <source>No seat is free</source>
        <translation>没有空位</translation>
    </message>
    <message>
        <source>This link has run out</source>
        <translation>链接已过期</translation>
    </message>
    <message>
        <source>The host has renewed the code. Scan the new one.</source>
        <translation>房主已更换二维码，请扫描新的。</translation>
    </message>
    <message>
        <source>The room has closed</source>
        <translation>房间已关闭</translation>
    </message>
    <message>
        <source>The host has left, or no longer lets phones join.</source>
        <translation>房主已离开，或不再允许手机加入。</translation>
    </message>
    <message>
        <source>You are no longer in the room</source>
        <translation>你已不在房间中</translation>
    </message>
    <message>
        <source>You left the room</source>
        <translation>你已离开房间</translation>
    </message>
    <message>
        <source>Thank you for playing.</source>
        <translation>感谢参与。</translation>
    </message>
    <message>
        <source>Join again</source>
        <translation>重新加入</translation>
    </message>
    <message>
        <source>Your seat is open in another tab</source>
        <translation>你的座位已在另一个标签页中打开</translation>
    </message>
    <message>
        <source>A seat is shown in one place at a time.</source>
        <translation>一个座位同时只能在一处显示。</translation>
    </message>
    <message>
        <source>Play here</source>
        <translation>在这里玩</translation>
    </message>
    <message>
        <source>You were away for a while</source>
        <translation>你离开了一段时间</translation>
    </message>
    <message>
        <source>The server is full, so someone else is playing in a browser now.</source>
        <translation>服务器已满，浏览器名额已让给其他人。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>The game could not be started: {reason}</source>
        <translation>无法启动游戏：{reason}</translation>
    </message>
    <message>
        <source>Too many people on your network play here in a browser.</source>
        <translation>你的网络中用浏览器在这里玩的人太多了。</translation>
    </message>
    <message>
        <source>All the seats for browsers are taken. Try again when someone has left, or play in Cavoke Launcher.</source>
        <translation>浏览器名额已满。请等有人离开后重试，或使用 Cavoke Launcher。</translation>
    </message>
    <message>
        <source>The game sent a picture that cannot be shown.</source>
        <translation>游戏发来的画面无法显示。</translation>
    </message>
    <message>
        <source>The game closed itself.</source>
        <translation>游戏自行关闭了。</translation>
    </message>
    <message>
        <source>{game} tournament</source>
        <translation>{game}比赛</translation>
    </message>
    <message>
        <source>Won {wins}, drawn {draws}, lost {losses}</source>
        <translation>{wins} 胜 {draws} 平 {losses} 负</translation>
    </message>
    <message>
        <source>Hosted by {name}</source>
        <translation>房主：{name}</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>Against bots</source>
        <translation>对战机器人</translation>
    </message>
    <message>
        <source>Quick match</source>
        <translation>快速匹配</translation>
    </message>
    <message>
        <source>Find players</source>
        <translation>寻找玩家</translation>
    </message>
    <message>
        <source>With friends</source>
        <translation>和朋友玩</translation>
    </message>
    <message>
        <source>Open a room</source>
        <translation>创建房间</translation>
    </message>
    <message>
        <source>Players found: {waiting} of {needed}</source>
        <translation>已找到玩家：{waiting}/{needed}</translation>
    </message>
    <message>
        <source>The host is choosing a game.</source>
        <translation>房主正在选择游戏。</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>对局已结束。</translation>
    </message>
    <message>
        <source>A game is on.</source>
        <translation>有对局正在进行。</translation>
    </message>
    <message>
        <source>All set.</source>
        <translation>一切就绪。</translation>
    </message>
    <message>
        <source>You will watch this game.</source>
        <translation>你将观看本局。</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>房主</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>暂离</translation>
    </message>
</context>
<context>
    <name>PlayAgain</name>
    <message>
        <source>{game} is not on this computer. Install it to play it here.</source>
        <translation>这台电脑上没有{game}。安装后才能在这里玩。</translation>
    </message>
    <message>
        <source>Host {game} on this computer?</source>
        <translation>在这台电脑上创建{game}房间？</translation>
    </message>
    <message>
        <source>You get a room with the same settings, and a code for your friends.</source>
        <translation>你会得到一个设置相同的房间，以及给朋友的邀请码。</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>创建房间</translation>
    </message>
</context>
<context>
    <name>PlayCard</name>
    <message>
        <source>Play against the computer</source>
        <translation>对战机器人</translation>
    </message>
    <message>
        <source>Pass and play</source>
        <translation>同屏轮流玩</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始玩</translation>
    </message>
    <message>
        <source>Host for friends</source>
        <translation>邀请朋友来玩</translation>
    </message>
    <message>
        <source>Create a room</source>
        <translation>创建房间</translation>
    </message>
    <message>
        <source>Play in my room</source>
        <translation>在我的房间玩</translation>
    </message>
    <message>
        <source>Quick match</source>
        <translation>快速匹配</translation>
    </message>
    <message>
        <source>Stop looking</source>
        <translation>停止匹配</translation>
    </message>
</context>
<context>
    <name>PlayerCard</name>
    <message>
        <source>Signed in as %1</source>
        <translation>已登录为 %1</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>游客</translation>
    </message>
</context>
<context>
    <name>PreferencesForm</name>
    <message>
        <source>That is too long.</source>
        <translation>太长了。</translation>
    </message>
</context>
<context>
    <name>PreferencesPopup</name>
    <message>
        <source>Preferences</source>
        <translation>偏好</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>ProblemBanner</name>
    <message>
        <source>This scenario&apos;s note</source>
        <translation>此场景的备注</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Go on without it</source>
        <translation>跳过并继续</translation>
    </message>
</context>
<context>
    <name>ProfilePage</name>
    <message>
        <source>Latest games</source>
        <translation>最近的对局</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
</context>
<context>
    <name>QrCode</name>
    <message>
        <source>QR code for phones</source>
        <translation>供手机扫描的二维码</translation>
    </message>
</context>
<context>
    <name>QuestionForm</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>QuestionWindow</name>
    <message>
        <source>Confirm – Cavoke</source>
        <translation>确认 – Cavoke</translation>
    </message>
</context>
<context>
    <name>QuickMatch</name>
    <message>
        <source>Players found for {game}</source>
        <translation>已为{game}找到玩家</translation>
    </message>
    <message>
        <source>Quick match has stopped, since you are playing with others.</source>
        <translation>你正在和别人玩，快速匹配已停止。</translation>
    </message>
</context>
<context>
    <name>ReachCard</name>
    <message>
        <source>Without a server</source>
        <translation>不使用服务器</translation>
    </message>
    <message>
        <source>Let friends reach me</source>
        <translation>允许好友联系我</translation>
    </message>
    <message>
        <source>While Cavoke is open, friends who have hosted you or joined you can see you and challenge you. Nobody else gets in.</source>
        <translation>Cavoke 打开时，当过你的房主或加入过你房间的好友可以看到你并发起挑战。其他人无法连入。</translation>
    </message>
    <message>
        <source>Also from other homes</source>
        <translation>也允许从其他网络联系</translation>
    </message>
    <message>
        <source>Cavoke stays connected to a relay. Your friends need this on too.</source>
        <translation>Cavoke 会与中继保持连接。你的好友也需要开启此项。</translation>
    </message>
    <message>
        <source>This takes a relay. Without it, you must be on the same network.</source>
        <translation>这需要中继。否则你们必须在同一网络中。</translation>
    </message>
</context>
<context>
    <name>ReachSwitch</name>
    <message>
        <source>Use it</source>
        <translation>使用</translation>
    </message>
</context>
<context>
    <name>RecordCard</name>
    <message>
        <source>History of %1</source>
        <translation>%1的历史记录</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>等级分</translation>
    </message>
</context>
<context>
    <name>RecordFigures</name>
    <message>
        <source>Played</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>获胜</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>等级分</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时长</translation>
    </message>
</context>
<context>
    <name>RelayCard</name>
    <message>
        <source>Friends in other homes</source>
        <translation>异地的朋友</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>中继</translation>
    </message>
    <message>
        <source>CAVOKE_RELAY has set it.</source>
        <translation>已由 CAVOKE_RELAY 设定。</translation>
    </message>
    <message>
        <source>It carries your encrypted games, and only once you choose to play over the internet.</source>
        <translation>它转发加密的对局，且仅在你选择通过互联网玩时使用。</translation>
    </message>
    <message>
        <source>iroh&apos;s public relay</source>
        <translation>iroh 的公共中继</translation>
    </message>
</context>
<context>
    <name>RelayQuestion</name>
    <message>
        <source>iroh&apos;s public relay (run by n0, its makers)</source>
        <translation>iroh 的公共中继（由其开发者 n0 运营）</translation>
    </message>
    <message>
        <source>the relay at {address}</source>
        <translation>位于 {address} 的中继</translation>
    </message>
    <message>
        <source>The game goes through {relay}. It is encrypted, so the relay cannot read names, codes or cards. The relay and the computer at the other end do see your IP address.</source>
        <translation>对局会经过{relay}。内容已加密，中继无法读取名字、邀请码或手牌，但中继和对方的电脑能看到你的 IP 地址。</translation>
    </message>
    <message>
        <source>Play through a relay?</source>
        <translation>通过中继游玩？</translation>
    </message>
</context>
<context>
    <name>ReplayBar</name>
    <message>
        <source>First step</source>
        <translation>第一步</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>最后一步</translation>
    </message>
    <message>
        <source>All hands</source>
        <translation>所有手牌</translation>
    </message>
</context>
<context>
    <name>ReplayWindow</name>
    <message>
        <source>This replay needs a newer version of the launcher.</source>
        <translation>此回放需要更新版本的启动器。</translation>
    </message>
    <message>
        <source>Nothing of this game was recorded.</source>
        <translation>本局没有任何记录。</translation>
    </message>
    <message>
        <source>This is a replay.</source>
        <translation>这是回放。</translation>
    </message>
</context>
<context>
    <name>RequestRow</name>
    <message>
        <source>Wants to be your friend</source>
        <translation>想加你为好友</translation>
    </message>
    <message>
        <source>Has not answered yet</source>
        <translation>尚未回应</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>屏蔽</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>撤回</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
</context>
<context>
    <name>ResultRow</name>
    <message>
        <source>Place %1</source>
        <translation>第 %1 名</translation>
    </message>
</context>
<context>
    <name>RoomHeader</name>
    <message>
        <source>Hosted by %1</source>
        <translation>房主：%1</translation>
    </message>
    <message>
        <source>Table display</source>
        <translation>桌面大屏</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>离开</translation>
    </message>
    <message>
        <source>Trying again… %1</source>
        <translation>正在重试… %1</translation>
    </message>
    <message>
        <source>The connection dropped. Trying again… The server may be off.</source>
        <translation>连接已断开，正在重试…服务器可能已关闭。</translation>
    </message>
</context>
<context>
    <name>RoomPage</name>
    <message>
        <source>Leave the room?</source>
        <translation>离开房间？</translation>
    </message>
    <message>
        <source>The game is still on, so leaving also resigns it.</source>
        <translation>对局仍在进行，离开即认输。</translation>
    </message>
    <message>
        <source>Resign and leave</source>
        <translation>认输并离开</translation>
    </message>
    <message>
        <source>You also leave the tournament, and lose your remaining matches.</source>
        <translation>你也会退出比赛，剩余场次判负。</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>离开</translation>
    </message>
    <message>
        <source>Code copied.</source>
        <translation>邀请码已复制。</translation>
    </message>
    <message>
        <source>Invite link copied.</source>
        <translation>邀请链接已复制。</translation>
    </message>
    <message>
        <source>Make a new code?</source>
        <translation>更换邀请码？</translation>
    </message>
    <message>
        <source>The old code and link stop working. Those who are in the room stay.</source>
        <translation>旧的邀请码和链接将失效。已在房间中的人不受影响。</translation>
    </message>
    <message>
        <source>New code</source>
        <translation>更换</translation>
    </message>
    <message>
        <source>Clear the tally?</source>
        <translation>清空战绩？</translation>
    </message>
    <message>
        <source>Everyone in the room starts again from nothing. Their history is kept.</source>
        <translation>房间里的所有人从零开始。历史记录会保留。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Remove {name}?</source>
        <translation>移出 {name}？</translation>
    </message>
    <message>
        <source>They lose their seat and cannot come back to this room.</source>
        <translation>对方将失去座位，且无法再回到此房间。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移出</translation>
    </message>
    <message>
        <source>You are no longer in this room</source>
        <translation>你已不在此房间中</translation>
    </message>
    <message>
        <source>Back to the games</source>
        <translation>返回游戏列表</translation>
    </message>
</context>
<context>
    <name>RoomRow</name>
    <message>
        <source>Hosted by %1</source>
        <translation>房主：%1</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>%1 个空位</translation>
    </message>
    <message>
        <source>No free seat</source>
        <translation>没有空位</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
</context>
<context>
    <name>RoomTournament</name>
    <message>
        <source>Leave the tournament?</source>
        <translation>退出比赛？</translation>
    </message>
    <message>
        <source>You lose the matches that you have yet to finish. You stay in the room.</source>
        <translation>未完成的场次将判负。你仍留在房间中。</translation>
    </message>
    <message>
        <source>Leave the tournament</source>
        <translation>退出比赛</translation>
    </message>
    <message>
        <source>End the tournament?</source>
        <translation>结束比赛？</translation>
    </message>
    <message>
        <source>Nobody wins it. Games that are on go on, and no more start.</source>
        <translation>比赛将没有冠军。进行中的对局会继续，但不再开始新的对局。</translation>
    </message>
    <message>
        <source>End it</source>
        <translation>结束</translation>
    </message>
</context>
<context>
    <name>Rooms</name>
    <message>
        <source>{name}&apos;s room</source>
        <translation>{name} 的房间</translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>Save the game</source>
        <translation>保存对局</translation>
    </message>
    <message>
        <source>Saved as {name}.</source>
        <translation>已保存为 {name}。</translation>
    </message>
</context>
<context>
    <name>ScoreTable</name>
    <message>
        <source>Won</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>平</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>负</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>积分</translation>
    </message>
</context>
<context>
    <name>Scrubber</name>
    <message>
        <source>Step</source>
        <translation>步数</translation>
    </message>
</context>
<context>
    <name>SearchBanner</name>
    <message>
        <source>Looking for players</source>
        <translation>正在寻找玩家</translation>
    </message>
    <message>
        <source>The connection dropped. Trying again…</source>
        <translation>连接已断开，正在重试…</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Play with bots</source>
        <translation>和机器人玩</translation>
    </message>
    <message>
        <source>Stop looking</source>
        <translation>停止匹配</translation>
    </message>
</context>
<context>
    <name>SearchCard</name>
    <message>
        <source>Add a friend</source>
        <translation>添加好友</translation>
    </message>
    <message>
        <source>Their whole name</source>
        <translation>对方的完整名字</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Your friend</source>
        <translation>你的好友</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>已屏蔽</translation>
    </message>
    <message>
        <source>Request sent</source>
        <translation>已发送请求</translation>
    </message>
    <message>
        <source>Nobody on your servers is called %1.</source>
        <translation>你的服务器上没有叫 %1 的人。</translation>
    </message>
    <message>
        <source>It looks on all your servers. You can also add people in a room, at a game or in your history.</source>
        <translation>会在你的所有服务器上查找。也可以在房间、对局或历史记录中添加好友。</translation>
    </message>
</context>
<context>
    <name>SeatCounter</name>
    <message>
        <source>Place %1</source>
        <translation>第 %1 名</translation>
    </message>
</context>
<context>
    <name>SeatHeader</name>
    <message>
        <source>Bot: %1</source>
        <translation>机器人：%1</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>机器人</translation>
    </message>
    <message>
        <source>Let the bot move once</source>
        <translation>让机器人走一步</translation>
    </message>
    <message>
        <source>Skip to 10 s left</source>
        <translation>跳到剩余 10 秒</translation>
    </message>
    <message>
        <source>Let the flag fall</source>
        <translation>让时间耗尽</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>手动</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>离开对局</translation>
    </message>
    <message>
        <source>Played by a bot</source>
        <translation>由机器人操作</translation>
    </message>
    <message>
        <source>Played by hand</source>
        <translation>手动操作</translation>
    </message>
    <message>
        <source>Show all seats (F7)</source>
        <translation>显示所有座位 (F7)</translation>
    </message>
    <message>
        <source>Enlarge (F7)</source>
        <translation>放大 (F7)</translation>
    </message>
    <message>
        <source>to move</source>
        <translation>行动中</translation>
    </message>
    <message>
        <source>won</source>
        <translation>获胜</translation>
    </message>
    <message>
        <source>rank %1</source>
        <translation>第 %1 名</translation>
    </message>
    <message>
        <source>left</source>
        <translation>已离开</translation>
    </message>
</context>
<context>
    <name>SeatList</name>
    <message>
        <source>Add friend</source>
        <translation>添加好友</translation>
    </message>
</context>
<context>
    <name>SeatRow</name>
    <message>
        <source>Score: %1</source>
        <translation>得分：%1</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>切换</translation>
    </message>
</context>
<context>
    <name>SeatStrip</name>
    <message>
        <source>With %1</source>
        <translation>与 %1</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
</context>
<context>
    <name>SeatTile</name>
    <message>
        <source>Free seat</source>
        <translation>空位</translation>
    </message>
    <message>
        <source>Add bot</source>
        <translation>添加机器人</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>换到这里</translation>
    </message>
    <message>
        <source>Sit</source>
        <translation>入座</translation>
    </message>
    <message>
        <source>Stand up</source>
        <translation>离座</translation>
    </message>
    <message>
        <source>Remove the bot</source>
        <translation>移除机器人</translation>
    </message>
</context>
<context>
    <name>Seats</name>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>In no team</source>
        <translation>未分队</translation>
    </message>
    <message>
        <source>More players are needed.</source>
        <translation>还需要更多玩家。</translation>
    </message>
</context>
<context>
    <name>SeatsCard</name>
    <message>
        <source>No game chosen yet</source>
        <translation>尚未选择游戏</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更换</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>More free seats: %1</source>
        <translation>另有 %1 个空位</translation>
    </message>
</context>
<context>
    <name>ServerList</name>
    <message>
        <source>This computer</source>
        <translation>这台电脑</translation>
    </message>
    <message>
        <source>Remove {server}?</source>
        <translation>移除 {server}？</translation>
    </message>
    <message>
        <source>You no longer hear of your turns and challenges there, so a game in progress can run out of time. Add it again to get your games and friends back.</source>
        <translation>你将不再收到那里的回合和挑战通知，进行中的对局可能超时。重新添加即可找回对局和好友。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>ServerProblem</name>
    <message>
        <source>Cannot get the games from %1</source>
        <translation>无法从 %1 获取游戏</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Play on this computer</source>
        <translation>在这台电脑上玩</translation>
    </message>
</context>
<context>
    <name>ServersPage</name>
    <message>
        <source>Servers</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Always here, also without a network</source>
        <translation>随时可用，无需网络</translation>
    </message>
    <message>
        <source>Not answering</source>
        <translation>没有响应</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>Remove this server</source>
        <translation>移除此服务器</translation>
    </message>
    <message>
        <source>Add a server</source>
        <translation>添加服务器</translation>
    </message>
    <message>
        <source>A server brings its own games and people to play with. Anyone can run one with “cavoke serve”.</source>
        <translation>服务器有自己的游戏和玩家。任何人都可以用“cavoke serve”运行一个。</translation>
    </message>
    <message>
        <source>Address, such as 192.168.1.20:8080</source>
        <translation>地址，例如 192.168.1.20:8080</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
</context>
<context>
    <name>SettingsForm</name>
    <message>
        <source>Variant</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>Your own choice of settings</source>
        <translation>自选设置</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>What others see</source>
        <translation>其他人看到的样子</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Game sounds</source>
        <translation>游戏音效</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>Cavoke Launcher %1</source>
        <translation>Cavoke Launcher %1</translation>
    </message>
</context>
<context>
    <name>SetupCard</name>
    <message>
        <source>Set-up</source>
        <translation>对局设置</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>人数</translation>
    </message>
    <message>
        <source>You play</source>
        <translation>你的座位</translation>
    </message>
    <message>
        <source>Any seat</source>
        <translation>任意座位</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>机器人</translation>
    </message>
</context>
<context>
    <name>SetupPane</name>
    <message>
        <source>Bots play</source>
        <translation>机器人负责</translation>
    </message>
    <message>
        <source>No seat</source>
        <translation>无</translation>
    </message>
    <message>
        <source>All but the first</source>
        <translation>除第一个外的座位</translation>
    </message>
    <message>
        <source>Every seat</source>
        <translation>每个座位</translation>
    </message>
    <message>
        <source>Some seats</source>
        <translation>部分座位</translation>
    </message>
    <message>
        <source>Bots wait</source>
        <translation>机器人等待</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>%1 ms each way</source>
        <translation>单程 %1 毫秒</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>本局</translation>
    </message>
    <message>
        <source>A change starts a new branch.</source>
        <translation>修改后会开始新的分支。</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>人数</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>How to play</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>偏好</translation>
    </message>
    <message>
        <source>Hide the panel</source>
        <translation>隐藏面板</translation>
    </message>
    <message>
        <source>Next game (%1)</source>
        <translation>下一局（%1）</translation>
    </message>
    <message>
        <source>Resign…</source>
        <translation>认输…</translation>
    </message>
    <message>
        <source>Ask for a pause</source>
        <translation>请求暂停</translation>
    </message>
    <message>
        <source>Keep this game</source>
        <translation>保留此游戏</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>对局设置</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>桌面</translation>
    </message>
</context>
<context>
    <name>SideRail</name>
    <message>
        <source>Show the panel</source>
        <translation>显示面板</translation>
    </message>
    <message>
        <source>New message</source>
        <translation>新消息</translation>
    </message>
    <message>
        <source>Next game (%1)</source>
        <translation>下一局（%1）</translation>
    </message>
</context>
<context>
    <name>Sidebar</name>
    <message>
        <source>Games</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>收件箱</translation>
    </message>
    <message>
        <source>Get games</source>
        <translation>获取游戏</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>房间</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>好友</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>个人资料</translation>
    </message>
</context>
<context>
    <name>Spinner</name>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
</context>
<context>
    <name>StandingsCard</name>
    <message>
        <source>Your record</source>
        <translation>你的战绩</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Nobody is rated yet. Games between people count.</source>
        <translation>还没有人获得等级分。只有真人对局才计分。</translation>
    </message>
</context>
<context>
    <name>StartBar</name>
    <message>
        <source>Choose a game to begin.</source>
        <translation>请先选择游戏。</translation>
    </message>
    <message>
        <source>The host is choosing a game.</source>
        <translation>房主正在选择游戏。</translation>
    </message>
    <message>
        <source>All set.</source>
        <translation>一切就绪。</translation>
    </message>
    <message>
        <source>You will watch this game.</source>
        <translation>你将观看本局。</translation>
    </message>
    <message>
        <source>The game is on.</source>
        <translation>对局正在进行。</translation>
    </message>
    <message>
        <source>A game is on. You can play in the next.</source>
        <translation>有对局正在进行。你可以参加下一局。</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>对局已结束。</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>已准备</translation>
    </message>
    <message>
        <source>I&apos;m ready</source>
        <translation>我准备好了</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Show game</source>
        <translation>显示对局</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>重新打开</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新的一局</translation>
    </message>
</context>
<context>
    <name>StatusCard</name>
    <message>
        <source>Cancel rematch</source>
        <translation>取消再来一局</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再来一局</translation>
    </message>
</context>
<context>
    <name>StepRow</name>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>定时触发</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>leaves</source>
        <translation>离开</translation>
    </message>
    <message>
        <source>runs out of time</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>is agreed</source>
        <translation>已同意</translation>
    </message>
    <message>
        <source>takes a move back</source>
        <translation>悔棋一步</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>Less</source>
        <translation>减少</translation>
    </message>
    <message>
        <source>More</source>
        <translation>增加</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>No file manager opened. The logs are in {folder}</source>
        <translation>文件管理器未能打开。日志位于 {folder}</translation>
    </message>
    <message>
        <source>Cleared, except what is in use.</source>
        <translation>已清空，正在使用的除外。</translation>
    </message>
    <message>
        <source>The cache is empty.</source>
        <translation>缓存已空。</translation>
    </message>
</context>
<context>
    <name>StudioWindow</name>
    <message>
        <source>%1 – Cavoke Studio</source>
        <translation>%1 – Cavoke Studio</translation>
    </message>
    <message>
        <source>Setting the table…</source>
        <translation>正在布置桌面…</translation>
    </message>
    <message>
        <source>Nothing to play yet</source>
        <translation>还没有可玩的内容</translation>
    </message>
    <message>
        <source>The seats appear as soon as you save a version that loads.</source>
        <translation>保存一个能加载的版本后，座位就会出现。</translation>
    </message>
</context>
<context>
    <name>SummaryCard</name>
    <message>
        <source>You and %1</source>
        <translation>你和 %1</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>全部对局</translation>
    </message>
    <message>
        <source>1 game</source>
        <translation>1 局</translation>
    </message>
    <message numerus="yes">
        <source>%n games</source>
        <translation>
            <numerusform>%n 局</numerusform>
        </translation>
    </message>
    <message>
        <source>Won</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>平</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>负</translation>
    </message>
</context>
<context>
    <name>TableBoard</name>
    <message>
        <source>%1, possible move</source>
        <translation>%1，可走</translation>
    </message>
    <message>
        <source>Selected %1</source>
        <translation>已选择 %1</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
</context>
<context>
    <name>TableClock</name>
    <message>
        <source>%1 left, running</source>
        <translation>剩余 %1，计时中</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>剩余 %1</translation>
    </message>
</context>
<context>
    <name>TableDice</name>
    <message>
        <source>Die showing %1</source>
        <translation>骰子点数 %1</translation>
    </message>
    <message>
        <source>Hidden die</source>
        <translation>隐藏的骰子</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>骰子</translation>
    </message>
</context>
<context>
    <name>TablePane</name>
    <message>
        <source>Offers</source>
        <translation>提议</translation>
    </message>
    <message>
        <source>Everyone accepts at once.</source>
        <translation>所有人立即接受。</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>Takeback</source>
        <translation>悔棋</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>悔棋</translation>
    </message>
    <message>
        <source>%1&apos;s last move</source>
        <translation>%1 的上一步</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>偏好</translation>
    </message>
    <message>
        <source>Every seat gets the same.</source>
        <translation>所有座位都相同。</translation>
    </message>
    <message>
        <source>Log, as read by</source>
        <translation>记录的视角</translation>
    </message>
    <message>
        <source>Offers, preferences, the move log and export appear here once the config declares them.</source>
        <translation>在配置中声明后，提议、偏好、对局记录和导出会显示在这里。</translation>
    </message>
    <message>
        <source>The log is empty so far.</source>
        <translation>记录暂时为空。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>After the game&apos;s end</source>
        <translation>对局结束后</translation>
    </message>
    <message>
        <source>Copy the file&apos;s text</source>
        <translation>复制文件内容</translation>
    </message>
</context>
<context>
    <name>TableResult</name>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>See the table</source>
        <translation>查看桌面</translation>
    </message>
</context>
<context>
    <name>TableScoreSheet</name>
    <message>
        <source>Score sheet</source>
        <translation>计分表</translation>
    </message>
    <message>
        <source>Nothing has been scored yet.</source>
        <translation>还没有得分。</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总分</translation>
    </message>
</context>
<context>
    <name>TableSeat</name>
    <message>
        <source>cards: %1</source>
        <translation>%1 张牌</translation>
    </message>
    <message>
        <source>to play</source>
        <translation>行动中</translation>
    </message>
</context>
<context>
    <name>TableSheet</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>TallyCard</name>
    <message>
        <source>Tally</source>
        <translation>战绩</translation>
    </message>
    <message>
        <source>Every game in this room counts.</source>
        <translation>此房间的每一局都计入。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Clear the tally</source>
        <translation>清空战绩</translation>
    </message>
</context>
<context>
    <name>TeamHeading</name>
    <message>
        <source>Score: %1</source>
        <translation>得分：%1</translation>
    </message>
</context>
<context>
    <name>TimelinePane</name>
    <message>
        <source>Branch</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>Name this scenario</source>
        <translation>为此场景命名</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Load a scenario</source>
        <translation>加载场景</translation>
    </message>
    <message>
        <source>None saved yet</source>
        <translation>尚未保存</translation>
    </message>
    <message>
        <source>Copy the path of their folder</source>
        <translation>复制其文件夹路径</translation>
    </message>
</context>
<context>
    <name>TimerLabel</name>
    <message>
        <source>%1 in %2 s</source>
        <translation>%1（%2 秒后）</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>No timer is set</source>
        <translation>未设置定时器</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Watching for saves</source>
        <translation>正在监视保存</translation>
    </message>
    <message>
        <source>Reload and replay (F5)</source>
        <translation>重新加载并重放 (F5)</translation>
    </message>
    <message>
        <source>All seats</source>
        <translation>所有座位</translation>
    </message>
    <message>
        <source>One seat</source>
        <translation>单个座位</translation>
    </message>
    <message>
        <source>Follow the turn</source>
        <translation>跟随回合</translation>
    </message>
    <message>
        <source>Window or phone</source>
        <translation>窗口或手机</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>Phone, %1 × %2</source>
        <translation>手机，%1 × %2</translation>
    </message>
    <message>
        <source>Sideways, %1 × %2</source>
        <translation>横屏，%1 × %2</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>浅色主题</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>深色主题</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新对局</translation>
    </message>
</context>
<context>
    <name>Tournament</name>
    <message>
        <source>Knockout</source>
        <translation>淘汰赛</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>循环赛</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>决赛</translation>
    </message>
    <message>
        <source>Semi-finals</source>
        <translation>半决赛</translation>
    </message>
    <message>
        <source>Round {number} of {count}</source>
        <translation>第 {number} 轮，共 {count} 轮</translation>
    </message>
    <message>
        <source>The tournament ended without a winner.</source>
        <translation>比赛结束，没有冠军。</translation>
    </message>
    <message>
        <source>{names} share first place!</source>
        <translation>{names} 并列第一！</translation>
    </message>
    <message>
        <source>You won the tournament!</source>
        <translation>你赢得了比赛！</translation>
    </message>
    <message>
        <source>{name} won the tournament!</source>
        <translation>{name} 赢得了比赛！</translation>
    </message>
    <message>
        <source>Your game is on.</source>
        <translation>你的对局正在进行。</translation>
    </message>
    <message>
        <source>You are watching this tournament.</source>
        <translation>你正在观看比赛。</translation>
    </message>
    <message>
        <source>You are out, and can watch the other tables.</source>
        <translation>你已被淘汰，可以观看其他桌。</translation>
    </message>
    <message>
        <source>Waiting for the other tables.</source>
        <translation>正在等待其他桌。</translation>
    </message>
    <message>
        <source>The next games start after the break.</source>
        <translation>休息结束后开始下一轮。</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>已离开</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>已淘汰</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>Drawn, plays again</source>
        <translation>平局，重赛</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>Starts soon</source>
        <translation>即将开始</translation>
    </message>
    <message>
        <source>Sits out</source>
        <translation>轮空</translation>
    </message>
    <message>
        <source>Walkover</source>
        <translation>不战而胜</translation>
    </message>
    <message>
        <source>Decided by lot</source>
        <translation>抽签决定</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已结束</translation>
    </message>
</context>
<context>
    <name>TournamentCard</name>
    <message>
        <source>Starts in</source>
        <translation>距开始</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Leave or end the tournament</source>
        <translation>退出或结束比赛</translation>
    </message>
    <message>
        <source>Leave the tournament</source>
        <translation>退出比赛</translation>
    </message>
    <message>
        <source>End the tournament</source>
        <translation>结束比赛</translation>
    </message>
    <message>
        <source>Hide the results</source>
        <translation>隐藏结果</translation>
    </message>
</context>
<context>
    <name>TournamentOffer</name>
    <message>
        <source>Tournament</source>
        <translation>比赛</translation>
    </message>
    <message>
        <source>A knockout or a round robin, two to a table.</source>
        <translation>淘汰赛或循环赛，每桌两人。</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>发起</translation>
    </message>
    <message>
        <source>Set up a tournament</source>
        <translation>发起比赛</translation>
    </message>
</context>
<context>
    <name>TournamentPart</name>
    <message>
        <source>Earlier round</source>
        <translation>上一轮</translation>
    </message>
    <message>
        <source>Later round</source>
        <translation>下一轮</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>排名</translation>
    </message>
</context>
<context>
    <name>TournamentSetup</name>
    <message>
        <source>A tournament needs a game that two can play. Change the room&apos;s game.</source>
        <translation>比赛需要可供两人玩的游戏。请更换房间的游戏。</translation>
    </message>
    <message>
        <source>A tournament needs two players or more.</source>
        <translation>比赛至少需要两名玩家。</translation>
    </message>
</context>
<context>
    <name>TournamentSheet</name>
    <message>
        <source>%1 tournament</source>
        <translation>%1比赛</translation>
    </message>
    <message>
        <source>Knockout</source>
        <translation>淘汰赛</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>循环赛</translation>
    </message>
    <message>
        <source>The winners go on to a final. A drawn game is played again.</source>
        <translation>胜者晋级，直至决赛。平局则重赛。</translation>
    </message>
    <message>
        <source>Everyone plays everyone once. A win gives a point, and a draw half.</source>
        <translation>每两人对战一次。胜得 1 分，平得半分。</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>暂离</translation>
    </message>
    <message>
        <source>%1 plays</source>
        <translation>%1 参赛</translation>
    </message>
    <message>
        <source>Break between rounds</source>
        <translation>每轮间休息</translation>
    </message>
    <message>
        <source>No break</source>
        <translation>不休息</translation>
    </message>
    <message>
        <source>Each table uses the room&apos;s set-up. That has no time limit, so turns get one, and no table holds up the others.</source>
        <translation>每桌都使用房间的对局设置。其中没有时限，因此会为每回合加上时限，以免某一桌拖慢其他桌。</translation>
    </message>
    <message>
        <source>Each table uses the room&apos;s set-up and time limit.</source>
        <translation>每桌都使用房间的对局设置和时限。</translation>
    </message>
    <message>
        <source>1 round</source>
        <translation>1 轮</translation>
    </message>
    <message numerus="yes">
        <source>%n rounds</source>
        <translation>
            <numerusform>%n 轮</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>To the start</source>
        <translation>回到开头</translation>
    </message>
    <message>
        <source>Step back (Alt+Left)</source>
        <translation>后退一步 (Alt+左)</translation>
    </message>
    <message>
        <source>Step on (Alt+Right)</source>
        <translation>前进一步 (Alt+右)</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>跳到结尾</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Branch here</source>
        <translation>从这里分支</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Skip to the next tick or bot move (F10)</source>
        <translation>跳到下一次定时触发或机器人操作 (F10)</translation>
    </message>
</context>
<context>
    <name>UpdateBox</name>
    <message>
        <source>This client has no rules, so you are its server. Type a view, or an update such as {&quot;state&quot;: &quot;XO&quot;, &quot;seat&quot;: 0, &quot;turn&quot;: 1}.</source>
        <translation>此客户端没有规则，由你充当它的服务器。请输入视图，或输入更新，例如 {&quot;state&quot;: &quot;XO&quot;, &quot;seat&quot;: 0, &quot;turn&quot;: 1}。</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Send (Ctrl+Enter)</source>
        <translation>发送 (Ctrl+Enter)</translation>
    </message>
</context>
<context>
    <name>UpdateCard</name>
    <message>
        <source>Version %1 is out.</source>
        <translation>版本 %1 已发布。</translation>
    </message>
    <message>
        <source>An update is out.</source>
        <translation>有可用更新。</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
</context>
<context>
    <name>UpdateList</name>
    <message>
        <source>Updates</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Update all</source>
        <translation>全部更新</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message numerus="yes">
        <source>%n more will show here as you install these.</source>
        <translation>
            <numerusform>安装这些后，还会显示另外 %n 个。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>UpdateNews</name>
    <message numerus="yes">
        <source>%n games have updates.</source>
        <translation>
            <numerusform>%n 款游戏有更新。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has an update.</source>
        <translation>%1有更新。</translation>
    </message>
    <message>
        <source>Show them</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
</context>
<context>
    <name>Updating</name>
    <message>
        <source>They come from {sources}. Their rules are programs that will run on this computer. Games in progress keep their version.</source>
        <translation>它们来自 {sources}。其规则是将在这台电脑上运行的程序。进行中的对局仍使用原版本。</translation>
    </message>
    <message>
        <source>Update {count} games?</source>
        <translation>更新 {count} 款游戏？</translation>
    </message>
    <message>
        <source>Update all</source>
        <translation>全部更新</translation>
    </message>
    <message>
        <source>Games in progress keep their version, and you can switch again.</source>
        <translation>进行中的对局仍使用原版本，你也可以再次切换。</translation>
    </message>
    <message>
        <source>That version came from {source}.</source>
        <translation>该版本来自 {source}。</translation>
    </message>
    <message>
        <source>Switch to {game}?</source>
        <translation>切换到{game}？</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>切换</translation>
    </message>
</context>
<context>
    <name>ValueRow</name>
    <message>
        <source>was %1</source>
        <translation>原为 %1</translation>
    </message>
</context>
<context>
    <name>VolumeSlider</name>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>The game&apos;s window could not be started: {reason}</source>
        <translation>无法启动游戏窗口：{reason}</translation>
    </message>
    <message>
        <source>The game&apos;s window ended before it had opened.</source>
        <translation>游戏窗口还没打开就退出了。</translation>
    </message>
    <message>
        <source>That was too fast. Wait a moment.</source>
        <translation>操作太快，请稍候。</translation>
    </message>
    <message>
        <source>The game&apos;s window crashed.</source>
        <translation>游戏窗口崩溃了。</translation>
    </message>
    <message>
        <source>The game sent something unreadable or too long, so its window was closed.</source>
        <translation>游戏发送了无法读取或过长的内容，窗口已关闭。</translation>
    </message>
    <message>
        <source>The game sent a flood of messages, so its window was closed.</source>
        <translation>游戏发送了过多消息，窗口已关闭。</translation>
    </message>
    <message>
        <source>The game stopped responding, so its window was closed.</source>
        <translation>游戏停止响应，窗口已关闭。</translation>
    </message>
    <message>
        <source>The game used too much memory, so its window was closed.</source>
        <translation>游戏占用内存过多，窗口已关闭。</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message numerus="yes">
        <source>%1 or %n players</source>
        <translation>
            <numerusform>%1 或 %n 人</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1–%n players</source>
        <translation>
            <numerusform>%1–%n 人</numerusform>
        </translation>
    </message>
    <message>
        <source>1 player</source>
        <translation>1 人</translation>
    </message>
    <message numerus="yes">
        <source>%n players</source>
        <translation>
            <numerusform>%n 人</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 kB</source>
        <translation>%L1 kB</translation>
    </message>
    <message>
        <source>%L1 MB</source>
        <translation>%L1 MB</translation>
    </message>
    <message>
        <source>%L1 GB</source>
        <translation>%L1 GB</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%L1 h</source>
        <translation>%L1 小时</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
</TS>
