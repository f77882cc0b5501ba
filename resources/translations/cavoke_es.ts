<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES">
<context>
    <name>Account</name>
    <message>
        <source>Others now see you as {name}.</source>
        <translation>Ahora los demás te ven como {name}.</translation>
    </message>
    <message>
        <source>Delete your data?</source>
        <translation>¿Eliminar tus datos?</translation>
    </message>
    <message>
        <source>Your games and ratings here go for good. Those from elsewhere stay.</source>
        <translation>Tus partidas y niveles de aquí se borran para siempre. Los de otros sitios se conservan.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Signed in.</source>
        <translation>Sesión iniciada.</translation>
    </message>
    <message>
        <source>Account created.</source>
        <translation>Cuenta creada.</translation>
    </message>
    <message>
        <source>Password changed.</source>
        <translation>Contraseña cambiada.</translation>
    </message>
    <message>
        <source>Signed out. You are a guest again.</source>
        <translation>Sesión cerrada. Vuelves a ser invitado.</translation>
    </message>
    <message>
        <source>Deleted. You start afresh as a guest.</source>
        <translation>Datos eliminados. Empiezas de cero como invitado.</translation>
    </message>
</context>
<context>
    <name>AccountCard</name>
    <message>
        <source>Your name and picture</source>
        <translation>Tu nombre e imagen</translation>
    </message>
    <message>
        <source>What others see</source>
        <translation>Lo que ven los demás</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>Tus datos</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Cuenta</translation>
    </message>
    <message>
        <source>Your history is kept on this computer, and needs no account.</source>
        <translation>Tu historial se guarda en este equipo y no necesita cuenta.</translation>
    </message>
    <message>
        <source>An account keeps your history and lets you sign in from another computer.</source>
        <translation>Una cuenta guarda tu historial y te permite iniciar sesión desde otro equipo.</translation>
    </message>
    <message>
        <source>Sign in with %1</source>
        <translation>Iniciar sesión con %1</translation>
    </message>
    <message>
        <source>Create an account</source>
        <translation>Crear una cuenta</translation>
    </message>
    <message>
        <source>Open an account made here earlier</source>
        <translation>Abrir una cuenta creada aquí</translation>
    </message>
    <message>
        <source>Sign in with a password</source>
        <translation>Entrar con contraseña</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Iniciar sesión</translation>
    </message>
    <message>
        <source>Change password</source>
        <translation>Cambiar contraseña</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>Cerrar sesión</translation>
    </message>
    <message>
        <source>Delete my data</source>
        <translation>Eliminar mis datos</translation>
    </message>
    <message>
        <source>Delete account</source>
        <translation>Eliminar cuenta</translation>
    </message>
</context>
<context>
    <name>ActivityList</name>
    <message>
        <source>Resign {game}?</source>
        <translation>¿Rendirte en {game}?</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>You give up your seat in this game, and cannot take it back.</source>
        <translation>Dejas tu asiento en esta partida y no podrás recuperarlo.</translation>
    </message>
    <message>
        <source>End {game}?</source>
        <translation>¿Terminar {game}?</translation>
    </message>
    <message>
        <source>End it</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>This counts as resigning, and you cannot come back to the game.</source>
        <translation>Cuenta como rendirse, y no podrás volver a la partida.</translation>
    </message>
    <message>
        <source>Leave the room?</source>
        <translation>¿Salir de la sala?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>You need its code or link to come back.</source>
        <translation>Necesitarás su código o su enlace para volver.</translation>
    </message>
    <message>
        <source>You also leave its room.</source>
        <translation>También sales de su sala.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Tu turno</translation>
    </message>
    <message>
        <source>With {names}</source>
        <translation>Con {names}</translation>
    </message>
    <message>
        <source>Pass and play</source>
        <translation>Pasar y jugar</translation>
    </message>
</context>
<context>
    <name>AddFriendButton</name>
    <message>
        <source>Request sent</source>
        <translation>Solicitud enviada</translation>
    </message>
    <message>
        <source>Accept as a friend</source>
        <translation>Aceptar como amigo</translation>
    </message>
    <message>
        <source>Add as a friend</source>
        <translation>Añadir como amigo</translation>
    </message>
</context>
<context>
    <name>Announcing</name>
    <message>
        <source>{news}, and {count} more in your inbox</source>
        <translation>{news}, y {count} más en tu buzón</translation>
    </message>
    <message>
        <source>{name} is waiting for you in {game}</source>
        <translation>{name} te espera en {game}</translation>
    </message>
    <message>
        <source>{name} started {game}</source>
        <translation>{name} empezó una partida de {game}</translation>
    </message>
</context>
<context>
    <name>AvatarChoice</name>
    <message>
        <source>Your initial</source>
        <translation>Tu inicial</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Zorro</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Búho</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Rana</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Oso</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pingüino</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Conejo</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>León</translation>
    </message>
    <message>
        <source>Koala</source>
        <translation>Koala</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Cerdo</translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation>Pulpo</translation>
    </message>
</context>
<context>
    <name>Banners</name>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Hosting on your network with code %1</source>
        <translation>Sala abierta en tu red con el código %1</translation>
    </message>
    <message>
        <source>Hosting over the internet with code %1</source>
        <translation>Sala abierta por internet con el código %1</translation>
    </message>
    <message>
        <source>Hosting over the internet</source>
        <translation>Sala abierta por internet</translation>
    </message>
    <message>
        <source>Open room</source>
        <translation>Ver sala</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Making the sandbox for the games that you add. This happens once, and takes about half a minute.</source>
        <translation>Creando el entorno aislado para los juegos que añadas. Solo se hace una vez y tarda medio minuto.</translation>
    </message>
    <message>
        <source>Downloading %1…</source>
        <translation>Descargando %1…</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Abriendo %1…</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>Reabrir</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>BrowserSheet</name>
    <message>
        <source>You are not signed in</source>
        <translation>No has iniciado sesión</translation>
    </message>
    <message>
        <source>Continue in your browser</source>
        <translation>Continúa en tu navegador</translation>
    </message>
    <message>
        <source>Contacting %1…</source>
        <translation>Conectando con %1…</translation>
    </message>
    <message>
        <source>Your browser opens next.</source>
        <translation>Ahora se abrirá tu navegador.</translation>
    </message>
    <message>
        <source>No browser opened. Copy the link into one on this computer.</source>
        <translation>No se abrió ningún navegador. Copia el enlace en uno de este equipo.</translation>
    </message>
    <message>
        <source>Sign in at %1. Games that you played as a guest here stay behind.</source>
        <translation>Inicia sesión en %1. Las partidas que jugaste aquí como invitado no pasan a la cuenta.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>Copiar el enlace</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
</context>
<context>
    <name>CatalogPage</name>
    <message>
        <source>Games</source>
        <translation>Juegos</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Servidor</translation>
    </message>
    <message>
        <source>Add a server…</source>
        <translation>Añadir un servidor…</translation>
    </message>
    <message>
        <source>Search games</source>
        <translation>Buscar juegos</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtrar</translation>
    </message>
</context>
<context>
    <name>ChallengeForm</name>
    <message>
        <source>None of the games there can be played by two.</source>
        <translation>Allí no hay ningún juego para dos.</translation>
    </message>
    <message>
        <source>The game from last time is not available. You can choose another.</source>
        <translation>El juego de la última vez no está disponible. Puedes elegir otro.</translation>
    </message>
</context>
<context>
    <name>ChallengeRow</name>
    <message>
        <source>Challenges you</source>
        <translation>Te reta</translation>
    </message>
    <message>
        <source>Has not answered yet</source>
        <translation>Aún no ha respondido</translation>
    </message>
    <message>
        <source>Waits here until their launcher is open too</source>
        <translation>Espera aquí hasta que también abra Cavoke</translation>
    </message>
    <message>
        <source>Waits here until you let friends reach you</source>
        <translation>Espera aquí hasta que dejes que tus amigos te contacten</translation>
    </message>
    <message>
        <source>Their launcher refused it: %1</source>
        <translation>Su Cavoke lo rechazó: %1</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
</context>
<context>
    <name>ChallengeSheet</name>
    <message>
        <source>Challenge %1</source>
        <translation>Retar a %1</translation>
    </message>
    <message>
        <source>They are online.</source>
        <translation>Está en línea.</translation>
    </message>
    <message>
        <source>They are offline. The challenge waits for them.</source>
        <translation>No está en línea. El reto esperará a que vuelva.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>The computer plays the other seats.</source>
        <translation>Los demás asientos son para bots.</translation>
    </message>
    <message>
        <source>Each turn may take %1, as last time.</source>
        <translation>Cada turno puede durar %1, como la última vez.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Send challenge</source>
        <translation>Enviar reto</translation>
    </message>
</context>
<context>
    <name>ChatPane</name>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>No messages yet. Say hello!</source>
        <translation>Aún no hay mensajes. ¡Saluda!</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Mensaje</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
</context>
<context>
    <name>ChoiceRow</name>
    <message>
        <source>Custom</source>
        <translation>Personalizado</translation>
    </message>
</context>
<context>
    <name>Chooser</name>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
</context>
<context>
    <name>ClientReason</name>
    <message>
        <source>That is not allowed.</source>
        <translation>Eso no está permitido.</translation>
    </message>
    <message>
        <source>There is no room for more.</source>
        <translation>No hay sitio para más.</translation>
    </message>
    <message>
        <source>That cannot be done.</source>
        <translation>Eso no se puede hacer.</translation>
    </message>
    <message>
        <source>The game refuses these settings.</source>
        <translation>El juego no acepta estos ajustes.</translation>
    </message>
    <message>
        <source>The host removed you from this room.</source>
        <translation>El anfitrión te expulsó de esta sala.</translation>
    </message>
    <message>
        <source>The game&apos;s rules failed.</source>
        <translation>Las reglas del juego fallaron.</translation>
    </message>
    <message>
        <source>It was not found.</source>
        <translation>No se encontró.</translation>
    </message>
    <message>
        <source>That invite has run out.</source>
        <translation>Esa invitación ha caducado.</translation>
    </message>
    <message>
        <source>No relay can be reached.</source>
        <translation>No se puede conectar con ningún retransmisor.</translation>
    </message>
    <message>
        <source>An older launcher must be updated.</source>
        <translation>Hay que actualizar una versión antigua de Cavoke.</translation>
    </message>
    <message>
        <source>You are not signed in.</source>
        <translation>No has iniciado sesión.</translation>
    </message>
    <message>
        <source>This replay is no longer kept.</source>
        <translation>Esta repetición ya no se conserva.</translation>
    </message>
    <message>
        <source>Too many tries. Wait a little.</source>
        <translation>Demasiados intentos. Espera un poco.</translation>
    </message>
    <message>
        <source>The server cannot do that right now.</source>
        <translation>El servidor no puede hacerlo ahora.</translation>
    </message>
    <message>
        <source>The name or the password is wrong.</source>
        <translation>El nombre o la contraseña son incorrectos.</translation>
    </message>
    <message>
        <source>That is not a server&apos;s address.</source>
        <translation>Esa no es la dirección de un servidor.</translation>
    </message>
    <message>
        <source>The server&apos;s answer made no sense.</source>
        <translation>No se entendió la respuesta del servidor.</translation>
    </message>
    <message>
        <source>The game could not be downloaded.</source>
        <translation>No se pudo descargar el juego.</translation>
    </message>
    <message>
        <source>That is not a code or an invite link.</source>
        <translation>Eso no es un código ni un enlace de invitación.</translation>
    </message>
    <message>
        <source>The host is offline.</source>
        <translation>El anfitrión no está en línea.</translation>
    </message>
    <message>
        <source>This system cannot host, or join a host.</source>
        <translation>Este sistema no puede alojar salas ni unirse a un anfitrión.</translation>
    </message>
    <message>
        <source>Nobody is hosting on this network.</source>
        <translation>Nadie aloja una sala en esta red.</translation>
    </message>
    <message>
        <source>You were signed out.</source>
        <translation>Se cerró tu sesión.</translation>
    </message>
    <message>
        <source>A file could not be saved or read.</source>
        <translation>No se pudo guardar o leer un archivo.</translation>
    </message>
    <message>
        <source>The server cannot be reached.</source>
        <translation>No se puede conectar con el servidor.</translation>
    </message>
    <message>
        <source>This server does not offer that.</source>
        <translation>Este servidor no ofrece eso.</translation>
    </message>
    <message>
        <source>The server could not prove who it is.</source>
        <translation>El servidor no pudo demostrar su identidad.</translation>
    </message>
    <message>
        <source>No room has this code.</source>
        <translation>Ninguna sala tiene este código.</translation>
    </message>
    <message>
        <source>That did not work.</source>
        <translation>No ha funcionado.</translation>
    </message>
</context>
<context>
    <name>ClockForm</name>
    <message>
        <source>Pace</source>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>Nobody has to stay. The inbox tells each player when it is their turn.</source>
        <translation>No hace falta quedarse. El buzón avisa a cada jugador cuando le toca.</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>En vivo</translation>
    </message>
    <message>
        <source>1 day a turn</source>
        <translation>1 día por turno</translation>
    </message>
    <message numerus="yes">
        <source>%n days a turn</source>
        <translation>
            <numerusform>%n día por turno</numerusform>
            <numerusform>%n días por turno</numerusform>
        </translation>
    </message>
    <message>
        <source>Time for each player</source>
        <translation>Tiempo por jugador</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sin reloj</translation>
    </message>
    <message>
        <source>Added for each move</source>
        <translation>Incremento por jugada</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
</context>
<context>
    <name>CodeCard</name>
    <message>
        <source>Type the code from your friend&apos;s room, or paste their invite link.</source>
        <translation>Escribe el código de la sala de tu amigo o pega su enlace de invitación.</translation>
    </message>
    <message>
        <source>Code or link</source>
        <translation>Código o enlace</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
</context>
<context>
    <name>ComputerCard</name>
    <message>
        <source>Servers and files</source>
        <translation>Servidores y archivos</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>Servidores</translation>
    </message>
    <message>
        <source>Manage</source>
        <translation>Gestionar</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>Caché</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>Empty. Downloaded games are kept here.</source>
        <translation>Vacía. Aquí se guardan los juegos descargados.</translation>
    </message>
    <message>
        <source>%1 of downloaded games, fetched again when needed.</source>
        <translation>%1 de juegos, que se descargan de nuevo si hace falta.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>Registros</translation>
    </message>
    <message>
        <source>Open folder</source>
        <translation>Abrir carpeta</translation>
    </message>
</context>
<context>
    <name>Confirming</name>
    <message>
        <source>Resign {game}?</source>
        <translation>¿Rendirte en {game}?</translation>
    </message>
    <message>
        <source>You give up your seat in this game, and cannot take it back.</source>
        <translation>Dejas tu asiento en esta partida y no podrás recuperarlo.</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>Add {name} as a friend?</source>
        <translation>¿Añadir a {name} como amigo?</translation>
    </message>
    <message>
        <source>Once you have both agreed, each can see when the other is online or playing.</source>
        <translation>Cuando ambos acepten, cada uno verá si el otro está en línea o jugando.</translation>
    </message>
    <message>
        <source>Add friend</source>
        <translation>Añadir amigo</translation>
    </message>
    <message>
        <source>The launcher is waiting for your answer to another question.</source>
        <translation>Cavoke espera tu respuesta a otra pregunta.</translation>
    </message>
</context>
<context>
    <name>Consent</name>
    <message>
        <source>You added this game to this computer.</source>
        <translation>Tú añadiste este juego a este equipo.</translation>
    </message>
    <message>
        <source>This game comes from {server}.</source>
        <translation>Este juego viene de {server}.</translation>
    </message>
    <message>
        <source>It could read your files.</source>
        <translation>Podría leer tus archivos.</translation>
    </message>
    <message>
        <source>It could change your files, and so run programs.</source>
        <translation>Podría modificar tus archivos, y así ejecutar programas.</translation>
    </message>
    <message>
        <source>It could use the network.</source>
        <translation>Podría usar la red.</translation>
    </message>
    <message>
        <source>It could read what you have copied.</source>
        <translation>Podría leer lo que hayas copiado.</translation>
    </message>
    <message>
        <source>It could open links.</source>
        <translation>Podría abrir enlaces.</translation>
    </message>
    <message>
        <source>This system cannot fully confine its window.</source>
        <translation>Este sistema no puede aislar del todo su ventana.</translation>
    </message>
    <message>
        <source>Run it only if you trust its author.</source>
        <translation>Ejecútalo solo si confías en su autor.</translation>
    </message>
    <message>
        <source>Run {game} unconfined?</source>
        <translation>¿Ejecutar {game} sin aislar?</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>Ejecutar</translation>
    </message>
</context>
<context>
    <name>ConsolePane</name>
    <message>
        <source>Console</source>
        <translation>Consola</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>QML</source>
        <translation>QML</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Rechazadas</translation>
    </message>
    <message>
        <source>Refused moves</source>
        <translation>Jugadas rechazadas</translation>
    </message>
    <message>
        <source>Copy the console</source>
        <translation>Copiar la consola</translation>
    </message>
    <message>
        <source>Clear the console</source>
        <translation>Borrar la consola</translation>
    </message>
    <message>
        <source>console.log in QML, print in the rules and refused moves appear here.</source>
        <translation>Aquí aparecen console.log de QML, print de las reglas y las jugadas rechazadas.</translation>
    </message>
</context>
<context>
    <name>ContinueList</name>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Show fewer</source>
        <translation>Ver menos</translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation>Ver todo (%1)</translation>
    </message>
    <message>
        <source>Give up this game</source>
        <translation>Abandonar esta partida</translation>
    </message>
    <message>
        <source>Leave this room</source>
        <translation>Salir de esta sala</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Todos los juegos</translation>
    </message>
</context>
<context>
    <name>Countdown</name>
    <message>
        <source>%1 d %2 h</source>
        <translation>%1 d %2 h</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 d</translation>
    </message>
    <message>
        <source>%1 h %2</source>
        <translation>%1 h %2</translation>
    </message>
</context>
<context>
    <name>DisplayButtons</name>
    <message>
        <source>Leave full screen</source>
        <translation>Salir de pantalla completa</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
</context>
<context>
    <name>DisplayInvite</name>
    <message>
        <source>Scan to join</source>
        <translation>Escanea para unirte</translation>
    </message>
    <message>
        <source>Join with this code</source>
        <translation>Únete con este código</translation>
    </message>
    <message>
        <source>Click Join in Cavoke, and type it.</source>
        <translation>Haz clic en Unirse en Cavoke y escríbelo.</translation>
    </message>
</context>
<context>
    <name>DisplayLobby</name>
    <message>
        <source>Ready to start.</source>
        <translation>Todo listo para empezar.</translation>
    </message>
</context>
<context>
    <name>DisplaySeats</name>
    <message>
        <source>Score: %1</source>
        <translation>Puntuación: %1</translation>
    </message>
</context>
<context>
    <name>DisplayWindow</name>
    <message>
        <source>Choose a game for the room first.</source>
        <translation>Primero elige un juego para la sala.</translation>
    </message>
</context>
<context>
    <name>DropTarget</name>
    <message>
        <source>Drop to add this game</source>
        <translation>Suelta para añadir este juego</translation>
    </message>
    <message>
        <source>You will be asked before it is installed.</source>
        <translation>Se te preguntará antes de instalarlo.</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>{label} must be JSON, such as [1, 2].</source>
        <translation>{label} debe ser JSON, como [1, 2].</translation>
    </message>
    <message>
        <source>{label} must be a number.</source>
        <translation>{label} debe ser un número.</translation>
    </message>
    <message>
        <source>{label} must be a whole number.</source>
        <translation>{label} debe ser un número entero.</translation>
    </message>
    <message>
        <source>{label} must be at least {lowest:g}.</source>
        <translation>{label} debe ser como mínimo {lowest:g}.</translation>
    </message>
    <message>
        <source>{label} must be at most {highest:g}.</source>
        <translation>{label} debe ser como máximo {highest:g}.</translation>
    </message>
</context>
<context>
    <name>FriendRow</name>
    <message>
        <source>Playing %1</source>
        <translation>Jugando a %1</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>En línea</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Sin conexión</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Mirar</translation>
    </message>
    <message>
        <source>Challenge to %1 again</source>
        <translation>Retar de nuevo a %1</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Retar</translation>
    </message>
    <message>
        <source>Remove or block</source>
        <translation>Quitar o bloquear</translation>
    </message>
    <message>
        <source>Remove from friends</source>
        <translation>Quitar de amigos</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloquear</translation>
    </message>
</context>
<context>
    <name>FriendRows</name>
    <message>
        <source>Joined you</source>
        <translation>Se unió a tu sala</translation>
    </message>
    <message>
        <source>1 day a turn</source>
        <translation>1 día por turno</translation>
    </message>
    <message numerus="yes">
        <source>%n days a turn</source>
        <translation>
            <numerusform>%n día por turno</numerusform>
            <numerusform>%n días por turno</numerusform>
        </translation>
    </message>
    <message>
        <source>Live, {minutes} min each</source>
        <translation>En vivo, {minutes} min por jugador</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>En vivo</translation>
    </message>
    <message>
        <source>{server} cannot be reached, so your friends there may be missing.</source>
        <translation>No se puede conectar con {server}, así que pueden faltar tus amigos de allí.</translation>
    </message>
    <message>
        <source>on</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>off</source>
        <translation>no</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Este equipo</translation>
    </message>
    <message>
        <source>Hosted you</source>
        <translation>Fue tu anfitrión</translation>
    </message>
</context>
<context>
    <name>FriendsPage</name>
    <message>
        <source>Remove {name} from your friends?</source>
        <translation>¿Quitar a {name} de tus amigos?</translation>
    </message>
    <message>
        <source>Your challenges to each other end. They are not told.</source>
        <translation>Se cancelan los retos entre ambos. No se le avisa.</translation>
    </message>
    <message>
        <source>You cannot go on with the games that your challenges began.</source>
        <translation>No podrás seguir las partidas que empezaron con esos retos.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Block {name}?</source>
        <translation>¿Bloquear a {name}?</translation>
    </message>
    <message>
        <source>They can no longer be your friend, challenge you or watch your games. They are not told.</source>
        <translation>Ya no podrá ser tu amigo, retarte ni mirar tus partidas. No se le avisa.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloquear</translation>
    </message>
    <message>
        <source>You have asked {name} to be your friend.</source>
        <translation>Has enviado una solicitud de amistad a {name}.</translation>
    </message>
    <message>
        <source>{name} is your friend. See Friends to play again without a code.</source>
        <translation>{name} ya está entre tus amigos. Ve a Amigos para volver a jugar sin código.</translation>
    </message>
    <message>
        <source>You and {name} are friends now.</source>
        <translation>Ahora {name} está entre tus amigos.</translation>
    </message>
    <message>
        <source>You have challenged {name}.</source>
        <translation>Has retado a {name}.</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>Amigos</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Retos</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Solicitudes</translation>
    </message>
    <message>
        <source>Your friends</source>
        <translation>Tus amigos</translation>
    </message>
    <message>
        <source>No friends yet</source>
        <translation>Aún no tienes amigos</translation>
    </message>
    <message>
        <source>Add someone you have played with. Then you see when they are online, and can challenge them without a code.</source>
        <translation>Añade a alguien con quien hayas jugado. Verás cuándo está en línea y podrás retarle sin código.</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>Ver más</translation>
    </message>
    <message>
        <source>To see and challenge friends without a server, you both have to let friends reach you.</source>
        <translation>Para ver y retar a un amigo sin servidor, ambos deben dejar que sus amigos los contacten.</translation>
    </message>
    <message>
        <source>Let friends reach me</source>
        <translation>Dejar que mis amigos me contacten</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Bloqueados</translation>
    </message>
    <message>
        <source>Unblock</source>
        <translation>Desbloquear</translation>
    </message>
</context>
<context>
    <name>Gallery</name>
    <message>
        <source>Screenshot %1</source>
        <translation>Captura %1</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Portada</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Play %1 now</source>
        <translation>Jugar a %1 ahora</translation>
    </message>
</context>
<context>
    <name>GameDetails</name>
    <message>
        <source>Place %1</source>
        <translation>Puesto %1</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Ganador</translation>
    </message>
    <message>
        <source>Head-to-head</source>
        <translation>Cara a cara</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Puntuación: %1</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar otra vez</translation>
    </message>
</context>
<context>
    <name>GameFacts</name>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versión</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Licencia</translation>
    </message>
    <message>
        <source>Play time</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>About this game</source>
        <translation>Acerca de este juego</translation>
    </message>
    <message>
        <source>Show the games with this tag</source>
        <translation>Ver los juegos con esta etiqueta</translation>
    </message>
    <message>
        <source>Open the game&apos;s homepage in your browser</source>
        <translation>Abrir la página del juego en tu navegador</translation>
    </message>
</context>
<context>
    <name>GameFilters</name>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Any players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Play time</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>Hasta %1</translation>
    </message>
    <message>
        <source>Over %1</source>
        <translation>Más de %1</translation>
    </message>
    <message>
        <source>Any length</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Any tag</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Clear the filters</source>
        <translation>Borrar los filtros</translation>
    </message>
    <message>
        <source>1 game</source>
        <translation>1 juego</translation>
    </message>
    <message numerus="yes">
        <source>%Ln games</source>
        <translation>
            <numerusform>%Ln juego</numerusform>
            <numerusform>%Ln juegos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameList</name>
    <message>
        <source>Your latest games may be missing.</source>
        <translation>Pueden faltar tus últimas partidas.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Your games did not load</source>
        <translation>No se cargaron tus partidas</translation>
    </message>
    <message>
        <source>No games match</source>
        <translation>Ninguna partida coincide</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Aún no hay partidas</translation>
    </message>
    <message>
        <source>Finish a game and your results will show here.</source>
        <translation>Termina una partida y tus resultados aparecerán aquí.</translation>
    </message>
    <message>
        <source>Show all games</source>
        <translation>Ver todas las partidas</translation>
    </message>
    <message>
        <source>Find a game</source>
        <translation>Buscar un juego</translation>
    </message>
</context>
<context>
    <name>GamePage</name>
    <message>
        <source>Back to the games</source>
        <translation>Volver a los juegos</translation>
    </message>
    <message>
        <source>Roles: %1</source>
        <translation>Roles: %1</translation>
    </message>
    <message>
        <source>Teams: %1</source>
        <translation>Equipos: %1</translation>
    </message>
    <message>
        <source> against </source>
        <translation> contra </translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>Your preferences</source>
        <translation>Tus preferencias</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Origen</translation>
    </message>
</context>
<context>
    <name>GameProblems</name>
    <message>
        <source>Show the game&apos;s errors</source>
        <translation>Ver los errores del juego</translation>
    </message>
    <message>
        <source>This game could not be loaded</source>
        <translation>No se pudo cargar este juego</translation>
    </message>
    <message>
        <source>The game reported errors</source>
        <translation>El juego informó de errores</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>The game&apos;s author will want to see this:</source>
        <translation>Al autor del juego le interesará ver esto:</translation>
    </message>
</context>
<context>
    <name>GameRow</name>
    <message>
        <source>d MMM, hh:mm</source>
        <translation>d MMM, hh:mm</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>With %1 against %2</source>
        <translation>Con %1 contra %2</translation>
    </message>
    <message>
        <source>With %1</source>
        <translation>Con %1</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Terminada</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Puntuación: %1</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Puesto %1</translation>
    </message>
    <message>
        <source>Rating change: %1</source>
        <translation>Cambio de nivel: %1</translation>
    </message>
    <message>
        <source>Rating: %1</source>
        <translation>Nivel: %1</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>Hide details</source>
        <translation>Ocultar detalles</translation>
    </message>
    <message>
        <source>Show details</source>
        <translation>Ver detalles</translation>
    </message>
</context>
<context>
    <name>GameWindow</name>
    <message>
        <source>Table display – Cavoke</source>
        <translation>Pantalla de mesa – Cavoke</translation>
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
        <translation>Este juego necesita tu permiso para ejecutarse.</translation>
    </message>
</context>
<context>
    <name>GetButton</name>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Actualizar</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>Instalar</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>Reemplazar…</translation>
    </message>
</context>
<context>
    <name>GetGames</name>
    <message>
        <source>That link is damaged. {why}</source>
        <translation>Ese enlace está dañado. {why}</translation>
    </message>
    <message>
        <source>That link&apos;s address is too long.</source>
        <translation>La dirección de ese enlace es demasiado larga.</translation>
    </message>
    <message>
        <source>Open this library?</source>
        <translation>¿Abrir esta biblioteca?</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>The link leads to {address}, which you have added before.</source>
        <translation>El enlace lleva a {address}, que ya habías añadido.</translation>
    </message>
    <message>
        <source>Add this library?</source>
        <translation>¿Añadir esta biblioteca?</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>The link leads to {address}. Cavoke will fetch its list of games, now and when it looks for updates. Nothing is installed until you choose a game.</source>
        <translation>El enlace lleva a {address}. Cavoke descargará su lista de juegos ahora y cuando busque actualizaciones. No se instala nada hasta que elijas un juego.</translation>
    </message>
    <message>
        <source>Answer this question, then open the link again.</source>
        <translation>Responde a esta pregunta y vuelve a abrir el enlace.</translation>
    </message>
    <message>
        <source>{library} does not offer the game that the link names.</source>
        <translation>{library} no ofrece el juego que indica el enlace.</translation>
    </message>
</context>
<context>
    <name>GetGamesPage</name>
    <message>
        <source>Get games</source>
        <translation>Más juegos</translation>
    </message>
    <message>
        <source>Search, or paste an address</source>
        <translation>Busca o pega una dirección</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>Bibliotecas</translation>
    </message>
    <message numerus="yes">
        <source>%n libraries could not be read. You see what they listed last time.</source>
        <translation>
            <numerusform>No se pudo leer %n biblioteca. Ves lo que ofrecía la última vez.</numerusform>
            <numerusform>No se pudieron leer %n bibliotecas. Ves lo que ofrecían la última vez.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 could not be read. You see what it listed last time.</source>
        <translation>No se pudo leer %1. Ves lo que ofrecía la última vez.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>This computer</source>
        <translation>Este equipo</translation>
    </message>
    <message>
        <source>{name}&apos;s computer</source>
        <translation>Equipo de {name}</translation>
    </message>
    <message>
        <source>A friend&apos;s computer</source>
        <translation>Equipo de un amigo</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>This computer</source>
        <translation>Este equipo</translation>
    </message>
    <message>
        <source>This replay is only at {place}, which you no longer use.</source>
        <translation>Esta repetición solo está en {place}, que ya no usas.</translation>
    </message>
    <message>
        <source>Forget the games at {place}?</source>
        <translation>¿Olvidar las partidas de {place}?</translation>
    </message>
    <message>
        <source>They and their replays are erased from this computer.</source>
        <translation>Se borran de este equipo, junto con sus repeticiones.</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Olvidar</translation>
    </message>
    <message>
        <source>Back to your profile</source>
        <translation>Volver a tu perfil</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Forget these games</source>
        <translation>Olvidar estas partidas</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Todos los juegos</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>With anyone</source>
        <translation>Con cualquiera</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Dónde</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>En cualquier sitio</translation>
    </message>
    <message>
        <source>Rating, game by game</source>
        <translation>Nivel, partida a partida</translation>
    </message>
    <message>
        <source>Wins less losses, game by game</source>
        <translation>Victorias menos derrotas, partida a partida</translation>
    </message>
    <message>
        <source>Show older games</source>
        <translation>Ver partidas anteriores</translation>
    </message>
</context>
<context>
    <name>Hosting</name>
    <message>
        <source>Invite</source>
        <translation>Invitar</translation>
    </message>
    <message>
        <source>Stop inviting over the internet?</source>
        <translation>¿Dejar de invitar por internet?</translation>
    </message>
    <message>
        <source>Friends who joined that way lose their connection.</source>
        <translation>Los amigos que se unieron así perderán la conexión.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Code copied.</source>
        <translation>Código copiado.</translation>
    </message>
    <message>
        <source>Stop letting phones join?</source>
        <translation>¿Dejar de admitir teléfonos?</translation>
    </message>
    <message>
        <source>Friends who play on a phone lose their connection.</source>
        <translation>Los amigos que juegan con un teléfono perderán la conexión.</translation>
    </message>
    <message>
        <source>Address copied.</source>
        <translation>Dirección copiada.</translation>
    </message>
    <message>
        <source>Stop hosting?</source>
        <translation>¿Dejar de alojar la sala?</translation>
    </message>
    <message>
        <source>Quit Cavoke?</source>
        <translation>¿Salir de Cavoke?</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Your friends are playing. The game pauses until you come back to it.</source>
        <translation>Tus amigos están jugando. La partida queda en pausa hasta que vuelvas.</translation>
    </message>
    <message>
        <source>No network was found, so only this computer can join.</source>
        <translation>No se encontró ninguna red, así que solo puede unirse este equipo.</translation>
    </message>
    <message>
        <source>This network hides hosts, so send your friends the link.</source>
        <translation>Esta red oculta a los anfitriones, así que envía el enlace a tus amigos.</translation>
    </message>
    <message>
        <source>Someone keeps trying wrong codes. Send friends the link, or make a new code.</source>
        <translation>Alguien no deja de probar códigos incorrectos. Envía el enlace a tus amigos o crea un código nuevo.</translation>
    </message>
    <message>
        <source>Nearby</source>
        <translation>Cerca</translation>
    </message>
    <message>
        <source>Direct</source>
        <translation>Directo</translation>
    </message>
    <message>
        <source>By relay</source>
        <translation>Por retransmisor</translation>
    </message>
    <message>
        <source>On a phone</source>
        <translation>Con teléfono</translation>
    </message>
    <message>
        <source>Friends anywhere type this code or open the link. It uses {relay}.</source>
        <translation>Tus amigos escriben este código o abren el enlace, estén donde estén. Usa {relay}.</translation>
    </message>
    <message>
        <source>Friends anywhere open the link. The code is for those who have {relay} in Settings too.</source>
        <translation>Tus amigos abren el enlace, estén donde estén. El código sirve a quienes también tengan {relay} en Ajustes.</translation>
    </message>
    <message>
        <source>The relay does not answer, so friends cannot get through. Trying again…</source>
        <translation>El retransmisor no responde, así que tus amigos no pueden conectarse. Reintentando…</translation>
    </message>
</context>
<context>
    <name>HowToPlay</name>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>The rules did not load</source>
        <translation>No se cargaron las reglas</translation>
    </message>
    <message>
        <source>This game does not say how it is played.</source>
        <translation>Este juego no explica cómo se juega.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
</context>
<context>
    <name>HowToPlaySheet</name>
    <message>
        <source>How to play %1</source>
        <translation>Cómo se juega a %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>HurryButton</name>
    <message>
        <source>%1 in %2 s</source>
        <translation>%1 en %2 s</translation>
    </message>
</context>
<context>
    <name>Inbox</name>
    <message>
        <source>You won at {game}</source>
        <translation>Ganaste en {game}</translation>
    </message>
    <message>
        <source>You lost at {game}</source>
        <translation>Perdiste en {game}</translation>
    </message>
    <message>
        <source>{game} ended in a draw</source>
        <translation>{game} terminó en empate</translation>
    </message>
    <message>
        <source>Your turn in {game}</source>
        <translation>Tu turno en {game}</translation>
    </message>
    <message>
        <source>{name} challenges you to {game}</source>
        <translation>{name} te reta a {game}</translation>
    </message>
    <message>
        <source>{name} would like to be friends</source>
        <translation>{name} te envió una solicitud de amistad</translation>
    </message>
    <message>
        <source>{name} is now your friend</source>
        <translation>{name} ya está entre tus amigos</translation>
    </message>
    <message>
        <source>{name} declined a game of {game}</source>
        <translation>{name} rechazó una partida de {game}</translation>
    </message>
    <message>
        <source>{game} has started</source>
        <translation>Empezó la partida de {game}</translation>
    </message>
    <message>
        <source>{game} has ended</source>
        <translation>Terminó la partida de {game}</translation>
    </message>
    <message>
        <source>{name} wrote in {room}</source>
        <translation>{name} escribió en {room}</translation>
    </message>
    <message>
        <source>With {names}</source>
        <translation>Con {names}</translation>
    </message>
    <message>
        <source>{count} messages</source>
        <translation>{count} mensajes</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>En vivo</translation>
    </message>
</context>
<context>
    <name>InboxPage</name>
    <message>
        <source>No answer from {servers}. News from there will come once it is back.</source>
        <translation>Sin respuesta de {servers}. Sus novedades llegarán cuando vuelva la conexión.</translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>Buzón</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Tu turno</translation>
    </message>
    <message>
        <source>Waiting for your answer</source>
        <translation>Esperan tu respuesta</translation>
    </message>
    <message>
        <source>What you missed</source>
        <translation>Lo que te perdiste</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>Ver más</translation>
    </message>
    <message>
        <source>Fetching your inbox</source>
        <translation>Cargando tu buzón</translation>
    </message>
    <message>
        <source>Nothing so far</source>
        <translation>Nada por ahora</translation>
    </message>
    <message>
        <source>Nothing waits for you</source>
        <translation>No tienes nada pendiente</translation>
    </message>
    <message>
        <source>Your turns, challenges and friend requests come here from all your servers, and so do the chat and results that you missed.</source>
        <translation>Aquí llegan tus turnos, retos y solicitudes de amistad de todos tus servidores, y también los mensajes y resultados que te perdiste.</translation>
    </message>
</context>
<context>
    <name>InboxRow</name>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>Responder</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>Amigos</translation>
    </message>
</context>
<context>
    <name>InspectorPane</name>
    <message>
        <source>Inspect</source>
        <translation>Inspeccionar</translation>
    </message>
    <message>
        <source>Last update</source>
        <translation>Última actualización</translation>
    </message>
    <message>
        <source>Whole state</source>
        <translation>Estado completo</translation>
    </message>
    <message>
        <source>%1&apos;s view</source>
        <translation>Vista de %1</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>Show only what the last step changed</source>
        <translation>Ver solo lo que cambió el último paso</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>Copiar como texto</translation>
    </message>
    <message>
        <source>The last step changed nothing here.</source>
        <translation>El último paso no cambió nada aquí.</translation>
    </message>
</context>
<context>
    <name>InstallBanners</name>
    <message>
        <source>Checking and installing %1…</source>
        <translation>Comprobando e instalando %1…</translation>
    </message>
    <message>
        <source>Getting %1…</source>
        <translation>Obteniendo %1…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
</context>
<context>
    <name>Installer</name>
    <message>
        <source>{game} is up to date.</source>
        <translation>{game} está al día.</translation>
    </message>
    <message>
        <source>Install {game}?</source>
        <translation>¿Instalar {game}?</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>Instalar</translation>
    </message>
    <message>
        <source>{game} is installed.</source>
        <translation>Se instaló {game}.</translation>
    </message>
    <message>
        <source>It comes from {path}, and this system cannot confine it. {reason}. They could do whatever you can on this computer: read, change or send away your files, and start programs. Run it only if you trust its author.</source>
        <translation>Viene de {path}, y este sistema no puede aislarlo. {reason}. Sus reglas podrían hacer todo lo que tú puedes en este equipo: leer, modificar o enviar tus archivos e iniciar programas. Ejecútalo solo si confías en su autor.</translation>
    </message>
    <message>
        <source>Run {game} unconfined?</source>
        <translation>¿Ejecutar {game} sin aislar?</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>Wait for {game} to be installed, or cancel that.</source>
        <translation>Espera a que se instale {game} o cancela su instalación.</translation>
    </message>
</context>
<context>
    <name>Installing</name>
    <message>
        <source>Add a game</source>
        <translation>Añadir un juego</translation>
    </message>
    <message>
        <source>Game packages (*.zip)</source>
        <translation>Paquetes de juego (*.zip)</translation>
    </message>
    <message>
        <source>Open a game in the studio</source>
        <translation>Abrir un juego en el estudio</translation>
    </message>
    <message>
        <source>Drop one game at a time, as a zip or folder on this computer.</source>
        <translation>Suelta los juegos de uno en uno, como zip o carpeta de este equipo.</translation>
    </message>
    <message>
        <source>Remove {game}?</source>
        <translation>¿Quitar {game}?</translation>
    </message>
    <message>
        <source>Games in progress and your history are kept.</source>
        <translation>Se conservan las partidas en curso y tu historial.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>{game} is removed.</source>
        <translation>Se quitó {game}.</translation>
    </message>
    <message>
        <source>Open this game unconfined?</source>
        <translation>¿Abrir este juego sin aislar?</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>Opening the studio…</source>
        <translation>Abriendo el estudio…</translation>
    </message>
</context>
<context>
    <name>Interlude</name>
    <message>
        <source>Pass to %1</source>
        <translation>Le toca a %1</translation>
    </message>
    <message>
        <source>Watching from the side</source>
        <translation>Mirando como espectador</translation>
    </message>
    <message>
        <source>Everyone else, look away.</source>
        <translation>Los demás, no miren.</translation>
    </message>
    <message>
        <source>I&apos;m ready</source>
        <translation>Estoy listo</translation>
    </message>
</context>
<context>
    <name>InternetInvite</name>
    <message>
        <source>Is a friend somewhere else?</source>
        <translation>¿Tienes un amigo en otro lugar?</translation>
    </message>
    <message>
        <source>Invite over the internet</source>
        <translation>Invitar por internet</translation>
    </message>
    <message>
        <source>Code for the internet: %1</source>
        <translation>Código para internet: %1</translation>
    </message>
    <message>
        <source>No code just now</source>
        <translation>Ahora no hay código</translation>
    </message>
    <message>
        <source>Getting a code…</source>
        <translation>Obteniendo un código…</translation>
    </message>
    <message>
        <source>Copy the code for the internet</source>
        <translation>Copiar el código para internet</translation>
    </message>
    <message>
        <source>Stop inviting over the internet</source>
        <translation>Dejar de invitar por internet</translation>
    </message>
</context>
<context>
    <name>InviteCard</name>
    <message>
        <source>Invite code %1</source>
        <translation>Código de invitación %1</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>Copiar el código</translation>
    </message>
    <message>
        <source>Copy invite link</source>
        <translation>Copiar enlace</translation>
    </message>
    <message>
        <source>Nobody can join until you host this room.</source>
        <translation>Nadie puede unirse hasta que alojes esta sala.</translation>
    </message>
    <message>
        <source>The room is locked, so nobody else can join.</source>
        <translation>La sala está bloqueada, así que nadie más puede unirse.</translation>
    </message>
    <message>
        <source>Friends on your network choose Join and type this code.</source>
        <translation>Los amigos de tu red eligen Unirse y escriben este código.</translation>
    </message>
    <message>
        <source>Friends on the host&apos;s network choose Join and type this code.</source>
        <translation>Los amigos de la red del anfitrión eligen Unirse y escriben este código.</translation>
    </message>
    <message>
        <source>Friends choose Join and type this code, or paste the link.</source>
        <translation>Tus amigos eligen Unirse y escriben este código o pegan el enlace.</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Alojar</translation>
    </message>
    <message>
        <source>Make a new code</source>
        <translation>Crear un código nuevo</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Desbloquear</translation>
    </message>
    <message>
        <source>Lock the room</source>
        <translation>Bloquear la sala</translation>
    </message>
</context>
<context>
    <name>InviteTile</name>
    <message>
        <source>Better with friends</source>
        <translation>Mejor con amigos</translation>
    </message>
    <message>
        <source>Open a game to get a six-digit code for your friends, or join with theirs.</source>
        <translation>Abre un juego y obtén un código de seis cifras para tus amigos, o únete con el suyo.</translation>
    </message>
    <message>
        <source>Join with a code</source>
        <translation>Unirse con código</translation>
    </message>
</context>
<context>
    <name>JoinPage</name>
    <message>
        <source>Join a game</source>
        <translation>Unirse a una partida</translation>
    </message>
    <message>
        <source>Several rooms have this code. Which is your friend&apos;s?</source>
        <translation>Varias salas tienen este código. ¿Cuál es la de tu amigo?</translation>
    </message>
    <message>
        <source>Is this your friend&apos;s room?</source>
        <translation>¿Es esta la sala de tu amigo?</translation>
    </message>
    <message>
        <source>Open rooms on %1</source>
        <translation>Salas abiertas en %1</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Recargar</translation>
    </message>
    <message>
        <source>No room is listed right now. Create one from a game&apos;s page and list it.</source>
        <translation>Ahora no hay salas públicas. Crea una desde la página de un juego y hazla pública.</translation>
    </message>
    <message>
        <source>No code yet?</source>
        <translation>¿Aún no tienes código?</translation>
    </message>
    <message>
        <source>One of you opens a game and chooses to host it. Everyone on the same network can then join with the code. For friends elsewhere, the host chooses Invite over the internet.</source>
        <translation>Alguien abre un juego y elige invitar a sus amigos. Quienes estén en la misma red pueden unirse con el código. Para amigos de otro lugar, el anfitrión elige Invitar por internet.</translation>
    </message>
</context>
<context>
    <name>Joining</name>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>{server} does not use encryption, so others on the way could read your games there and act as you.</source>
        <translation>{server} no usa cifrado, así que otros podrían leer tus partidas por el camino y hacerse pasar por ti.</translation>
    </message>
    <message>
        <source>Join without encryption?</source>
        <translation>¿Unirte sin cifrado?</translation>
    </message>
</context>
<context>
    <name>KeepButton</name>
    <message>
        <source>Keep this game</source>
        <translation>Conservar este juego</translation>
    </message>
    <message>
        <source>Install it on this computer, to play and host it yourself</source>
        <translation>Instálalo en este equipo para jugarlo y alojarlo tú</translation>
    </message>
</context>
<context>
    <name>LibrariesPage</name>
    <message>
        <source>Back to Get games</source>
        <translation>Volver a Más juegos</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>Bibliotecas</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Recargar</translation>
    </message>
    <message>
        <source>1 game</source>
        <translation>1 juego</translation>
    </message>
    <message numerus="yes">
        <source>%Ln games</source>
        <translation>
            <numerusform>%Ln juego</numerusform>
            <numerusform>%Ln juegos</numerusform>
        </translation>
    </message>
    <message>
        <source>Show in Servers</source>
        <translation>Ver en Servidores</translation>
    </message>
    <message>
        <source>Remove this library</source>
        <translation>Quitar esta biblioteca</translation>
    </message>
    <message>
        <source>Add a library</source>
        <translation>Añadir una biblioteca</translation>
    </message>
    <message>
        <source>A library is a web page of games. Anyone can publish one with “cavoke library build”.</source>
        <translation>Una biblioteca es una página web de juegos. Cualquiera puede publicar una con «cavoke library build».</translation>
    </message>
    <message>
        <source>The address of the library&apos;s page</source>
        <translation>Dirección de la página de la biblioteca</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Install one game</source>
        <translation>Instalar un solo juego</translation>
    </message>
    <message>
        <source>A game needs no library. You see where it comes from before anything is installed.</source>
        <translation>Un juego no necesita biblioteca. Verás de dónde viene antes de instalar nada.</translation>
    </message>
    <message>
        <source>The address of a zip or a git repository, or an id</source>
        <translation>Dirección de un zip o repositorio git, o un id</translation>
    </message>
    <message>
        <source>Get</source>
        <translation>Obtener</translation>
    </message>
</context>
<context>
    <name>LibraryList</name>
    <message>
        <source>Remove {library}?</source>
        <translation>¿Quitar {library}?</translation>
    </message>
    <message>
        <source>The games that you installed from it stay, but get no more updates.</source>
        <translation>Los juegos que instalaste desde ella se conservan, pero ya no se actualizan.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
</context>
<context>
    <name>Links</name>
    <message>
        <source>Answer this question, then open the link again.</source>
        <translation>Responde a esta pregunta y vuelve a abrir el enlace.</translation>
    </message>
    <message>
        <source>The link leads to room {code} on someone&apos;s computer. They will see your name, and can send you a game to play.</source>
        <translation>El enlace lleva a la sala {code}, en el equipo de otra persona. Verá tu nombre y podrá enviarte un juego.</translation>
    </message>
    <message>
        <source>The link leads to room {code} on {server}. That server will see your name, and can send you a game to play.</source>
        <translation>El enlace lleva a la sala {code} de {server}. Ese servidor verá tu nombre y podrá enviarte un juego.</translation>
    </message>
    <message>
        <source>Follow this invite?</source>
        <translation>¿Aceptar esta invitación?</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
</context>
<context>
    <name>LiveWindow</name>
    <message>
        <source>The server is not answering.</source>
        <translation>El servidor no responde.</translation>
    </message>
    <message>
        <source>That move is not allowed.</source>
        <translation>Esa jugada no está permitida.</translation>
    </message>
    <message>
        <source>Not sent: {reason}</source>
        <translation>No se envió: {reason}</translation>
    </message>
    <message>
        <source>Your last move will be played once the connection is back.</source>
        <translation>Tu última jugada se hará cuando vuelva la conexión.</translation>
    </message>
</context>
<context>
    <name>LobbyHeading</name>
    <message>
        <source>Right now</source>
        <translation>Ahora mismo</translation>
    </message>
    <message>
        <source>%L1 online</source>
        <translation>%L1 en línea</translation>
    </message>
</context>
<context>
    <name>LobbyMarks</name>
    <message>
        <source>%L1 waiting</source>
        <translation>%L1 en espera</translation>
    </message>
    <message>
        <source>1 open room</source>
        <translation>1 sala abierta</translation>
    </message>
    <message numerus="yes">
        <source>%n open rooms</source>
        <translation>
            <numerusform>%n sala abierta</numerusform>
            <numerusform>%n salas abiertas</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 to watch</source>
        <translation>%L1 para mirar</translation>
    </message>
</context>
<context>
    <name>LobbyRow</name>
    <message>
        <source>Waiting</source>
        <translation>En espera</translation>
    </message>
    <message>
        <source>1 free seat</source>
        <translation>1 asiento libre</translation>
    </message>
    <message numerus="yes">
        <source>%n free seats</source>
        <translation>
            <numerusform>%n asiento libre</numerusform>
            <numerusform>%n asientos libres</numerusform>
        </translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>En juego</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>En cola</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Mirar</translation>
    </message>
</context>
<context>
    <name>LobbyStrip</name>
    <message>
        <source>Show fewer</source>
        <translation>Ver menos</translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation>Ver todo (%1)</translation>
    </message>
    <message>
        <source>Nobody else is looking for a game. Choose Quick match on a game&apos;s page, and others see you here.</source>
        <translation>Nadie más busca partida. Elige Partida rápida en la página de un juego y los demás te verán aquí.</translation>
    </message>
    <message>
        <source>Looking who is here…</source>
        <translation>Viendo quién hay…</translation>
    </message>
</context>
<context>
    <name>LobbyView</name>
    <message>
        <source>The connection dropped. Trying again…</source>
        <translation>Se perdió la conexión. Reintentando…</translation>
    </message>
</context>
<context>
    <name>LogAndChat</name>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>New message</source>
        <translation>Mensaje nuevo</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
</context>
<context>
    <name>LookCard</name>
    <message>
        <source>Look</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Reducir el movimiento</translation>
    </message>
    <message>
        <source>Cards and pieces appear in place, without flying or shaking.</source>
        <translation>Las cartas y piezas aparecen en su sitio, sin volar ni temblar.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Used by the launcher and each game that is translated into it. Spanish and Chinese are machine translations.</source>
        <translation>Se usa en Cavoke y en cada juego traducido a ese idioma. El español y el chino son traducciones automáticas.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
</context>
<context>
    <name>MakersRow</name>
    <message>
        <source>Add a game…</source>
        <translation>Añadir un juego…</translation>
    </message>
    <message>
        <source>Open a folder in the studio…</source>
        <translation>Abrir una carpeta en el estudio…</translation>
    </message>
</context>
<context>
    <name>MatchTile</name>
    <message>
        <source>%1 won</source>
        <translation>Ganó %1</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Mirar</translation>
    </message>
</context>
<context>
    <name>MemberRow</name>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Anfitrión</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Ausente</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Manage this member</source>
        <translation>Gestionar a este miembro</translation>
    </message>
    <message>
        <source>Make host</source>
        <translation>Hacer anfitrión</translation>
    </message>
    <message>
        <source>Remove from the room</source>
        <translation>Expulsar de la sala</translation>
    </message>
</context>
<context>
    <name>MoveBox</name>
    <message>
        <source>Choose a seat&apos;s view to see its legal moves, or to send it any move.</source>
        <translation>Elige la vista de un asiento para ver sus jugadas válidas o enviar cualquier jugada.</translation>
    </message>
    <message>
        <source>Play a legal move</source>
        <translation>Hacer una jugada válida</translation>
    </message>
    <message>
        <source>No legal moves listed</source>
        <translation>No hay jugadas válidas en la lista</translation>
    </message>
    <message>
        <source>1 legal move</source>
        <translation>1 jugada válida</translation>
    </message>
    <message>
        <source>%1 legal moves</source>
        <translation>%1 jugadas válidas</translation>
    </message>
    <message>
        <source>Type any move, then Enter</source>
        <translation>Escribe una jugada y pulsa Intro</translation>
    </message>
</context>
<context>
    <name>MoveLog</name>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>No moves yet.</source>
        <translation>Aún no hay jugadas.</translation>
    </message>
</context>
<context>
    <name>NameSheet</name>
    <message>
        <source>What should people call you?</source>
        <translation>¿Cómo quieres que te llamen?</translation>
    </message>
    <message>
        <source>Other players see your name and picture. You can change both in your profile.</source>
        <translation>Los demás jugadores ven tu nombre y tu imagen. Puedes cambiarlos en tu perfil.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
</context>
<context>
    <name>NavButton</name>
    <message numerus="yes">
        <source>%n waiting</source>
        <translation>
            <numerusform>%n pendiente</numerusform>
            <numerusform>%n pendientes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NextGameButton</name>
    <message>
        <source>Next game (%1)</source>
        <translation>Siguiente partida (%1)</translation>
    </message>
</context>
<context>
    <name>NoGames</name>
    <message>
        <source>Fetching the games</source>
        <translation>Cargando los juegos</translation>
    </message>
    <message>
        <source>No game matches</source>
        <translation>Ningún juego coincide</translation>
    </message>
    <message>
        <source>No games here yet</source>
        <translation>Aún no hay juegos aquí</translation>
    </message>
    <message>
        <source>A library may have it.</source>
        <translation>Quizá esté en una biblioteca.</translation>
    </message>
    <message>
        <source>This server has nothing to play.</source>
        <translation>Este servidor no tiene juegos.</translation>
    </message>
    <message>
        <source>Look in Get games</source>
        <translation>Buscar en Más juegos</translation>
    </message>
    <message>
        <source>Play on this computer</source>
        <translation>Jugar en este equipo</translation>
    </message>
</context>
<context>
    <name>NoOffers</name>
    <message>
        <source>Fetching the games</source>
        <translation>Cargando los juegos</translation>
    </message>
    <message>
        <source>What is at this address?</source>
        <translation>¿Qué hay en esta dirección?</translation>
    </message>
    <message>
        <source>No game matches</source>
        <translation>Ningún juego coincide</translation>
    </message>
    <message>
        <source>No games to get yet</source>
        <translation>Aún no hay juegos que obtener</translation>
    </message>
    <message>
        <source>Games come from libraries</source>
        <translation>Los juegos vienen de bibliotecas</translation>
    </message>
    <message>
        <source>A game can be installed from its zip or its git repository. A library lists many games.</source>
        <translation>Un juego se instala desde su zip o su repositorio git. Una biblioteca reúne muchos juegos.</translation>
    </message>
    <message>
        <source>Try a shorter word or fewer filters, or add another library.</source>
        <translation>Prueba con una palabra más corta o menos filtros, o añade otra biblioteca.</translation>
    </message>
    <message>
        <source>A library is a web page of games, which anyone can publish. Ask an author, your club or a friend for its address, or click Open in Cavoke on its page. The games of your servers show here too, if their authors allow it.</source>
        <translation>Una biblioteca es una página web de juegos que cualquiera puede publicar. Pide su dirección a un autor, a tu club o a un amigo, o haz clic en «Open in Cavoke» en su página. Aquí también aparecen los juegos de tus servidores, si sus autores lo permiten.</translation>
    </message>
    <message>
        <source>A game</source>
        <translation>Un juego</translation>
    </message>
    <message>
        <source>A library</source>
        <translation>Una biblioteca</translation>
    </message>
    <message>
        <source>Add a library</source>
        <translation>Añadir una biblioteca</translation>
    </message>
    <message>
        <source>Open a zip…</source>
        <translation>Abrir un zip…</translation>
    </message>
</context>
<context>
    <name>Notes</name>
    <message>
        <source>{name} resigned.</source>
        <translation>{name} se rindió.</translation>
    </message>
    <message>
        <source>{name} ran out of time.</source>
        <translation>{name} se quedó sin tiempo.</translation>
    </message>
    <message>
        <source>{name} dropped out and did not come back.</source>
        <translation>{name} se desconectó y no volvió.</translation>
    </message>
    <message>
        <source>{name} was removed by the host.</source>
        <translation>El anfitrión expulsó a {name}.</translation>
    </message>
    <message>
        <source>{name} never saw this game.</source>
        <translation>{name} no llegó a ver esta partida.</translation>
    </message>
    <message>
        <source>No room has that code.</source>
        <translation>Ninguna sala tiene ese código.</translation>
    </message>
    <message>
        <source>The host removed you from this room.</source>
        <translation>El anfitrión te expulsó de esta sala.</translation>
    </message>
</context>
<context>
    <name>OfferCard</name>
    <message>
        <source>Decline</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>Accept…</source>
        <translation>Aceptar…</translation>
    </message>
</context>
<context>
    <name>OfferPage</name>
    <message>
        <source>Back to Get games</source>
        <translation>Volver a Más juegos</translation>
    </message>
    <message>
        <source>The library no longer offers this game</source>
        <translation>La biblioteca ya no ofrece este juego</translation>
    </message>
    <message>
        <source>It needs Cavoke %1 or newer. Update Cavoke to install it.</source>
        <translation>Necesita Cavoke %1 o posterior. Actualiza Cavoke para instalarlo.</translation>
    </message>
    <message>
        <source>It is installed on this computer.</source>
        <translation>Está instalado en este equipo.</translation>
    </message>
    <message>
        <source>Games in progress keep their version, and you can go back to the one that you have.</source>
        <translation>Las partidas en curso conservan su versión, y puedes volver a la que tienes.</translation>
    </message>
    <message>
        <source>You went back from this version. Its page lets you switch again.</source>
        <translation>Dejaste esta versión por la anterior. Puedes volver a cambiar en su página.</translation>
    </message>
    <message>
        <source>A game with the same id is installed from somewhere else. This one would take its place.</source>
        <translation>Hay un juego con el mismo id instalado desde otro sitio. Este lo reemplazaría.</translation>
    </message>
    <message>
        <source>Cavoke comes with a game that has the same id. This one would take its place.</source>
        <translation>Cavoke incluye un juego con el mismo id. Este lo reemplazaría.</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Descarga</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
</context>
<context>
    <name>OpenGames</name>
    <message>
        <source>Table display</source>
        <translation>Pantalla de mesa</translation>
    </message>
    <message>
        <source>{game} is still on. Reopen it soon to keep your seat.</source>
        <translation>La partida de {game} sigue. Reábrela pronto para conservar tu asiento.</translation>
    </message>
    <message>
        <source>{game} is still on. Reopen it before your clock runs out.</source>
        <translation>La partida de {game} sigue. Reábrela antes de que se acabe tu tiempo.</translation>
    </message>
    <message>
        <source>Your turn in {game}</source>
        <translation>Tu turno en {game}</translation>
    </message>
</context>
<context>
    <name>OptionsCard</name>
    <message>
        <source>Set-up</source>
        <translation>Configuración</translation>
    </message>
    <message>
        <source>Time for a turn</source>
        <translation>Tiempo por turno</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>List this room</source>
        <translation>Sala pública</translation>
    </message>
    <message>
        <source>Anyone on the server can then find it and join.</source>
        <translation>Cualquiera en el servidor podrá encontrarla y unirse.</translation>
    </message>
</context>
<context>
    <name>Outcome</name>
    <message>
        <source>You win!</source>
        <translation>¡Has ganado!</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin de la partida</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Gana %1</translation>
    </message>
    <message>
        <source>%1 win</source>
        <translation>Ganan %1</translation>
    </message>
</context>
<context>
    <name>OwnCopyCard</name>
    <message>
        <source>Check for an update</source>
        <translation>Buscar actualización</translation>
    </message>
    <message>
        <source>Go back to the previous version…</source>
        <translation>Volver a la versión anterior…</translation>
    </message>
    <message>
        <source>Switch to version %1…</source>
        <translation>Cambiar a la versión %1…</translation>
    </message>
    <message>
        <source>Go back to version %1…</source>
        <translation>Volver a la versión %1…</translation>
    </message>
    <message>
        <source>Open in the studio</source>
        <translation>Abrir en el estudio</translation>
    </message>
    <message>
        <source>Remove this game…</source>
        <translation>Quitar este juego…</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>The host has yet to choose a game.</source>
        <translation>El anfitrión aún no ha elegido juego.</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Empezando…</translation>
    </message>
    <message>
        <source>Free this computer&apos;s seat</source>
        <translation>Liberar el asiento de este equipo</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Empezar la partida</translation>
    </message>
    <message>
        <source>Open this computer&apos;s seat</source>
        <translation>Abrir el asiento de este equipo</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>{names} would like a rematch.</source>
        <translation>Revancha pedida por {names}.</translation>
    </message>
    <message>
        <source>Connection lost. Reconnecting…</source>
        <translation>Se perdió la conexión. Reconectando…</translation>
    </message>
    <message>
        <source>End in a draw</source>
        <translation>Dejar en empate</translation>
    </message>
    <message>
        <source>Offer draw</source>
        <translation>Ofrecer empate</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Rectificar</translation>
    </message>
    <message>
        <source>Waiting for {names}…</source>
        <translation>Esperando a {names}…</translation>
    </message>
    <message>
        <source>The game would no longer be rated.</source>
        <translation>La partida dejaría de contar para el nivel.</translation>
    </message>
    <message>
        <source>The draw was declined.</source>
        <translation>Se rechazó el empate.</translation>
    </message>
    <message>
        <source>The takeback was declined.</source>
        <translation>Se rechazó la rectificación.</translation>
    </message>
    <message>
        <source>A move was taken back. The game is no longer rated.</source>
        <translation>Se rectificó una jugada. La partida ya no cuenta para el nivel.</translation>
    </message>
    <message>
        <source>A move was taken back.</source>
        <translation>Se rectificó una jugada.</translation>
    </message>
    <message>
        <source>Ask for a pause?</source>
        <translation>¿Pedir una pausa?</translation>
    </message>
    <message>
        <source>Once everyone has agreed, the clocks stand still.</source>
        <translation>Cuando todos acepten, los relojes se detienen.</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Pedir</translation>
    </message>
    <message>
        <source>Resume the game?</source>
        <translation>¿Reanudar la partida?</translation>
    </message>
    <message>
        <source>The clocks run again once everyone has resumed.</source>
        <translation>Los relojes vuelven a correr cuando todos hayan reanudado.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>End the game in a draw?</source>
        <translation>¿Dejar la partida en empate?</translation>
    </message>
    <message>
        <source>The game ends at once.</source>
        <translation>La partida termina de inmediato.</translation>
    </message>
    <message>
        <source>Offer a draw?</source>
        <translation>¿Ofrecer empate?</translation>
    </message>
    <message>
        <source>If it is accepted, the game ends in a draw.</source>
        <translation>Si se acepta, la partida termina en empate.</translation>
    </message>
    <message>
        <source>After a takeback this game is no longer rated.</source>
        <translation>Tras rectificar, esta partida ya no cuenta para el nivel.</translation>
    </message>
    <message>
        <source>The game stays rated unless this undoes something left to chance.</source>
        <translation>La partida sigue contando para el nivel, salvo que se deshaga algo decidido por azar.</translation>
    </message>
    <message>
        <source>Undo your last move?</source>
        <translation>¿Deshacer tu última jugada?</translation>
    </message>
    <message>
        <source>Ask to take back your last move?</source>
        <translation>¿Pedir rectificar tu última jugada?</translation>
    </message>
    <message>
        <source>Accept the draw?</source>
        <translation>¿Aceptar el empate?</translation>
    </message>
    <message>
        <source>The game ends once everyone has accepted.</source>
        <translation>La partida termina cuando todos hayan aceptado.</translation>
    </message>
    <message>
        <source>Agree to the pause?</source>
        <translation>¿Aceptar la pausa?</translation>
    </message>
    <message>
        <source>Accept the takeback?</source>
        <translation>¿Aceptar la rectificación?</translation>
    </message>
    <message>
        <source>Any later moves are undone too.</source>
        <translation>También se deshacen las jugadas posteriores.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>You offered a draw.</source>
        <translation>Ofreciste empate.</translation>
    </message>
    <message>
        <source>You asked to take back your move.</source>
        <translation>Pediste rectificar tu jugada.</translation>
    </message>
    <message>
        <source>{name} offers a draw.</source>
        <translation>{name} ofrece empate.</translation>
    </message>
    <message>
        <source>{name} asks to take back their move.</source>
        <translation>{name} pide rectificar su jugada.</translation>
    </message>
    <message>
        <source>You are watching this game.</source>
        <translation>Estás mirando esta partida.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partida ha terminado.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>La partida está en pausa.</translation>
    </message>
    <message>
        <source>The turn has passed to another seat.</source>
        <translation>El turno ha pasado a otro asiento.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Back to room</source>
        <translation>Volver a la sala</translation>
    </message>
    <message>
        <source>Back to games</source>
        <translation>Volver a los juegos</translation>
    </message>
    <message>
        <source>This game shows its table only to its players. The panel tells you how it goes.</source>
        <translation>Este juego solo muestra la mesa a sus jugadores. El panel te cuenta cómo va.</translation>
    </message>
    <message>
        <source>Paused until the other players can reach the game.</source>
        <translation>En pausa hasta que los demás jugadores puedan conectarse.</translation>
    </message>
    <message>
        <source>The game was not paused.</source>
        <translation>La partida no se pausó.</translation>
    </message>
    <message>
        <source>Time stands still while a player is away.</source>
        <translation>El tiempo se detiene mientras falta un jugador.</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>Estás mirando.</translation>
    </message>
    <message>
        <source>Switch seats below to take turns.</source>
        <translation>Cambia de asiento abajo en cada turno.</translation>
    </message>
    <message>
        <source>A nudge was sent.</source>
        <translation>Se envió un aviso.</translation>
    </message>
    <message>
        <source>{name} nudged you, and may soon start a clock.</source>
        <translation>{name} te dio un aviso, y pronto podrá poner un reloj.</translation>
    </message>
    <message>
        <source>{name} nudged you, and may soon call the game off.</source>
        <translation>{name} te dio un aviso, y pronto podrá anular la partida.</translation>
    </message>
    <message>
        <source>{name} has started a clock on this turn.</source>
        <translation>{name} ha puesto un reloj a este turno.</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Avisar</translation>
    </message>
    <message>
        <source>Start a clock</source>
        <translation>Poner reloj</translation>
    </message>
    <message>
        <source>Call off</source>
        <translation>Anular</translation>
    </message>
    <message>
        <source>{names} left the room.</source>
        <translation>Ya no en la sala: {names}.</translation>
    </message>
    <message>
        <source>{names} dropped out.</source>
        <translation>Fuera de la partida: {names}.</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>¡Buena partida!</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>¡Bien jugado!</translation>
    </message>
    <message>
        <source>Nice move!</source>
        <translation>¡Buena jugada!</translation>
    </message>
    <message>
        <source>Oops!</source>
        <translation>¡Uy!</translation>
    </message>
    <message>
        <source>Thanks!</source>
        <translation>¡Gracias!</translation>
    </message>
    <message>
        <source>{count} minutes</source>
        <translation>{count} minutos</translation>
    </message>
    <message>
        <source>less than a minute</source>
        <translation>menos de un minuto</translation>
    </message>
    <message>
        <source>1 minute</source>
        <translation>1 minuto</translation>
    </message>
    <message>
        <source>1 day</source>
        <translation>1 día</translation>
    </message>
    <message>
        <source>{count} days</source>
        <translation>{count} días</translation>
    </message>
    <message>
        <source>1 hour</source>
        <translation>1 hora</translation>
    </message>
    <message>
        <source>{count} hours</source>
        <translation>{count} horas</translation>
    </message>
    <message>
        <source>Time left: {time}</source>
        <translation>Tiempo restante: {time}</translation>
    </message>
    <message>
        <source>{time} a turn</source>
        <translation>{time} por turno</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>{name} asks for a pause.</source>
        <translation>{name} pide una pausa.</translation>
    </message>
    <message>
        <source>You asked for a pause.</source>
        <translation>Pediste una pausa.</translation>
    </message>
    <message>
        <source>The game goes on when everyone resumes, or in {time}.</source>
        <translation>La partida sigue cuando todos reanuden, o en {time}.</translation>
    </message>
    <message>
        <source>{names} would like to resume.</source>
        <translation>Reanudación pedida por {names}.</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>This game shows its table only to its players, in replays too.</source>
        <translation>Este juego solo muestra la mesa a sus jugadores, también en las repeticiones.</translation>
    </message>
    <message>
        <source>The game begins.</source>
        <translation>Empieza la partida.</translation>
    </message>
    <message>
        <source>The game was called off.</source>
        <translation>La partida se anuló.</translation>
    </message>
    <message>
        <source>A draw was agreed.</source>
        <translation>Se acordó un empate.</translation>
    </message>
    <message>
        <source>The game moves on.</source>
        <translation>La partida avanza.</translation>
    </message>
    <message>
        <source>{name} left.</source>
        <translation>{name} se fue.</translation>
    </message>
    <message>
        <source>{name} ran out of time.</source>
        <translation>{name} se quedó sin tiempo.</translation>
    </message>
    <message>
        <source>{name} moved.</source>
        <translation>{name} jugó.</translation>
    </message>
    <message>
        <source>{names} and {count} others</source>
        <translation>{names} y {count} más</translation>
    </message>
    <message>
        <source>{names} and {last}</source>
        <translation>{names} y {last}</translation>
    </message>
    <message>
        <source>Team {number}</source>
        <translation>Equipo {number}</translation>
    </message>
    <message>
        <source>Resigned</source>
        <translation>Se rindió</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Se fue</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Sin tiempo</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Expulsado</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Jugador {number}</translation>
    </message>
    <message>
        <source>Bot plays</source>
        <translation>Juega un bot</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Ausente</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Showing</source>
        <translation>En pantalla</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin de la partida</translation>
    </message>
    <message>
        <source>It&apos;s a draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>¡Has ganado!</translation>
    </message>
    <message>
        <source>{names} won!</source>
        <translation>¡Victoria de {names}!</translation>
    </message>
    <message>
        <source>{names} won</source>
        <translation>Victoria de {names}</translation>
    </message>
    <message>
        <source>Playing as {name}</source>
        <translation>Juegas como {name}</translation>
    </message>
    <message>
        <source>Game in progress</source>
        <translation>Partida en curso</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Tu turno</translation>
    </message>
    <message>
        <source>{names} to move</source>
        <translation>Turno de {names}</translation>
    </message>
</context>
<context>
    <name>PasswordSheet</name>
    <message>
        <source>Create account</source>
        <translation>Crear cuenta</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Iniciar sesión</translation>
    </message>
    <message>
        <source>Change password</source>
        <translation>Cambiar contraseña</translation>
    </message>
    <message>
        <source>Delete account</source>
        <translation>Eliminar cuenta</translation>
    </message>
    <message>
        <source>Your games so far stay yours. Only the server&apos;s operator can reset a forgotten password.</source>
        <translation>Conservas tus partidas. Solo el operador del servidor puede restablecer una contraseña olvidada.</translation>
    </message>
    <message>
        <source>Games that you played as a guest here stay behind.</source>
        <translation>Las partidas que jugaste aquí como invitado no pasan a la cuenta.</translation>
    </message>
    <message>
        <source>Your other computers will be signed out.</source>
        <translation>Se cerrará la sesión en tus otros equipos.</translation>
    </message>
    <message>
        <source>Your name, history and ratings on this server go for good.</source>
        <translation>Tu nombre, historial y niveles en este servidor se borran para siempre.</translation>
    </message>
    <message>
        <source>Account name</source>
        <translation>Nombre de la cuenta</translation>
    </message>
    <message>
        <source>Password, %1 characters or more</source>
        <translation>Contraseña, %1 caracteres o más</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Contraseña</translation>
    </message>
    <message>
        <source>New password, %1 characters or more</source>
        <translation>Nueva contraseña, %1 caracteres o más</translation>
    </message>
    <message>
        <source>This server uses plain HTTP, so others on the network could read your password. Use one that you use nowhere else.</source>
        <translation>Este servidor usa HTTP sin cifrar, así que otros en la red podrían leer tu contraseña. Elige una que no uses en ningún otro sitio.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>PeopleCard</name>
    <message>
        <source>People · %1</source>
        <translation>Personas · %1</translation>
    </message>
</context>
<context>
    <name>PhoneInvite</name>
    <message>
        <source>Does a friend have only a phone?</source>
        <translation>¿Un amigo solo tiene teléfono?</translation>
    </message>
    <message>
        <source>Let phones join</source>
        <translation>Admitir teléfonos</translation>
    </message>
    <message>
        <source>Scan to join</source>
        <translation>Escanea para unirte</translation>
    </message>
    <message>
        <source>Copy the address for phones</source>
        <translation>Copiar la dirección para teléfonos</translation>
    </message>
    <message>
        <source>Stop letting phones join</source>
        <translation>Dejar de admitir teléfonos</translation>
    </message>
    <message>
        <source>Friends on this network play in their browser, with nothing to install. It is not encrypted, so use a network that you trust.</source>
        <translation>Los amigos de esta red juegan en su navegador, sin instalar nada. No hay cifrado, así que usa una red de confianza.</translation>
    </message>
    <message>
        <source>No phone has joined yet.</source>
        <translation>Aún no se ha unido ningún teléfono.</translation>
    </message>
    <message>
        <source>1 phone has joined.</source>
        <translation>Se ha unido 1 teléfono.</translation>
    </message>
    <message numerus="yes">
        <source>%n phones have joined.</source>
        <translation>
            <numerusform>Se ha unido %n teléfono.</numerusform>
            <numerusform>Se han unido %n teléfonos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Phones</name>
    <message>
        <source>That move is not allowed.</source>
        <translation>Esa jugada no está permitida.</translation>
    </message>
    <message>
        <source>Your last move will be played once the connection is back.</source>
        <translation>Tu última jugada se hará cuando vuelva la conexión.</translation>
    </message>
    <message>
        <source>That was too fast. Wait a moment.</source>
        <translation>Demasiado rápido. Espera un momento.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>You need no account, and there is nothing to install.</source>
        <translation>No necesitas cuenta ni instalar nada.</translation>
    </message>
    <message>
        <source>Looking for players…</source>
        <translation>Buscando jugadores…</translation>
    </message>
    <message>
        <source>Play with bots instead</source>
        <translation>Mejor jugar con bots</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Todos los juegos</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Not sent, since the connection is lost.</source>
        <translation>No se envió porque no hay conexión.</translation>
    </message>
    <message>
        <source>Invite friends</source>
        <translation>Invitar a amigos</translation>
    </message>
    <message>
        <source>They scan this code, or open the link.</source>
        <translation>Pueden escanear este código o abrir el enlace.</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>Código QR</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Copiar enlace</translation>
    </message>
    <message>
        <source>The link is copied.</source>
        <translation>Enlace copiado.</translation>
    </message>
    <message>
        <source>Free seat</source>
        <translation>Asiento libre</translation>
    </message>
    <message>
        <source>Sit here</source>
        <translation>Sentarse aquí</translation>
    </message>
    <message>
        <source>Stand up</source>
        <translation>Levantarse</translation>
    </message>
    <message>
        <source>Add bot</source>
        <translation>Añadir bot</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Mirando</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Mirar</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>I&apos;m ready</source>
        <translation>Estoy listo</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Show game</source>
        <translation>Ver partida</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Leave the room?</source>
        <translation>¿Salir de la sala?</translation>
    </message>
    <message>
        <source>You give up your seat, and any game that is on.</source>
        <translation>Dejas tu asiento y la partida que esté en curso.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>No moves yet.</source>
        <translation>Aún no hay jugadas.</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Nobody has said anything yet.</source>
        <translation>Nadie ha dicho nada todavía.</translation>
    </message>
    <message>
        <source>Chat, with new messages</source>
        <translation>Chat, con mensajes nuevos</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Mensaje</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>This game does not say how it is played.</source>
        <translation>Este juego no explica cómo se juega.</translation>
    </message>
    <message>
        <source>Players and menu</source>
        <translation>Jugadores y menú</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>Le toca</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Ganador</translation>
    </message>
    <message>
        <source>Wants a rematch</source>
        <translation>Quiere la revancha</translation>
    </message>
    <message>
        <source>Time to return</source>
        <translation>Tiempo para volver</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>Resign this game?</source>
        <translation>¿Rendirte en esta partida?</translation>
    </message>
    <message>
        <source>You cannot take this back.</source>
        <translation>No se puede deshacer.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>Cancel rematch</source>
        <translation>Cancelar revancha</translation>
    </message>
    <message>
        <source>Save game</source>
        <translation>Guardar partida</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Play as text</source>
        <translation>Jugar en modo texto</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Teclado</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>La mesa</translation>
    </message>
    <message>
        <source>Your moves</source>
        <translation>Tus jugadas</translation>
    </message>
    <message>
        <source>Type a move</source>
        <translation>Escribe una jugada</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>The game cannot be shown</source>
        <translation>No se puede mostrar la partida</translation>
    </message>
    <message>
        <source>Your seat is kept.</source>
        <translation>Conservas tu asiento.</translation>
    </message>
    <message>
        <source>You cannot join</source>
        <translation>No puedes unirte</translation>
    </message>
    <message>
        <source>Check the link, or ask for a new one.</source>
        <translation>Revisa el enlace o pide uno nuevo.</translation>
    </message>
    <message>
        <source>There is nothing here</source>
        <translation>Aquí no hay nada</translation>
    </message>
    <message>
        <source>No seat is free</source>
        <translation>No hay asientos libres</translation>
    </message>
    <message>
        <source>This link has run out</source>
        <translation>Este enlace ha caducado</translation>
    </message>
    <message>
        <source>The host has renewed the code. Scan the new one.</source>
        <translation>El anfitrión ha cambiado el código. Escanea el nuevo.</translation>
    </message>
    <message>
        <source>The room has closed</source>
        <translation>La sala se ha cerrado</translation>
    </message>
    <message>
        <source>The host has left, or no longer lets phones join.</source>
        <translation>El anfitrión se fue o ya no admite teléfonos.</translation>
    </message>
    <message>
        <source>You are no longer in the room</source>
        <translation>Ya no estás en la sala</translation>
    </message>
    <message>
        <source>You left the room</source>
        <translation>Saliste de la sala</translation>
    </message>
    <message>
        <source>Thank you for playing.</source>
        <translation>Gracias por jugar.</translation>
    </message>
    <message>
        <source>Join again</source>
        <translation>Volver a unirse</translation>
    </message>
    <message>
        <source>Your seat is open in another tab</source>
        <translation>Tu asiento está abierto en otra pestaña</translation>
    </message>
    <message>
        <source>A seat is shown in one place at a time.</source>
        <translation>Un asiento solo se muestra en un sitio a la vez.</translation>
    </message>
    <message>
        <source>Play here</source>
        <translation>Jugar aquí</translation>
    </message>
    <message>
        <source>You were away for a while</source>
        <translation>Te ausentaste un rato</translation>
    </message>
    <message>
        <source>The server is full, so someone else is playing in a browser now.</source>
        <translation>El servidor está lleno, así que ahora juega otra persona desde un navegador.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>The game could not be started: {reason}</source>
        <translation>No se pudo iniciar el juego: {reason}</translation>
    </message>
    <message>
        <source>Too many people on your network play here in a browser.</source>
        <translation>Demasiadas personas de tu red juegan aquí desde un navegador.</translation>
    </message>
    <message>
        <source>All the seats for browsers are taken. Try again when someone has left, or play in Cavoke Launcher.</source>
        <translation>Todos los asientos para navegadores están ocupados. Reinténtalo cuando alguien se vaya, o juega en Cavoke Launcher.</translation>
    </message>
    <message>
        <source>The game sent a picture that cannot be shown.</source>
        <translation>El juego envió una imagen que no se puede mostrar.</translation>
    </message>
    <message>
        <source>The game closed itself.</source>
        <translation>El juego se cerró solo.</translation>
    </message>
    <message>
        <source>{game} tournament</source>
        <translation>Torneo de {game}</translation>
    </message>
    <message>
        <source>Won {wins}, drawn {draws}, lost {losses}</source>
        <translation>Victorias: {wins}, empates: {draws}, derrotas: {losses}</translation>
    </message>
    <message>
        <source>Hosted by {name}</source>
        <translation>Anfitrión: {name}</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Against bots</source>
        <translation>Contra bots</translation>
    </message>
    <message>
        <source>Quick match</source>
        <translation>Partida rápida</translation>
    </message>
    <message>
        <source>Find players</source>
        <translation>Buscar jugadores</translation>
    </message>
    <message>
        <source>With friends</source>
        <translation>Con amigos</translation>
    </message>
    <message>
        <source>Open a room</source>
        <translation>Crear una sala</translation>
    </message>
    <message>
        <source>Players found: {waiting} of {needed}</source>
        <translation>Jugadores encontrados: {waiting} de {needed}</translation>
    </message>
    <message>
        <source>The host is choosing a game.</source>
        <translation>El anfitrión está eligiendo un juego.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partida ha terminado.</translation>
    </message>
    <message>
        <source>A game is on.</source>
        <translation>Hay una partida en curso.</translation>
    </message>
    <message>
        <source>All set.</source>
        <translation>Todo listo.</translation>
    </message>
    <message>
        <source>You will watch this game.</source>
        <translation>Mirarás esta partida.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Anfitrión</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Ausente</translation>
    </message>
</context>
<context>
    <name>PlayAgain</name>
    <message>
        <source>{game} is not on this computer. Install it to play it here.</source>
        <translation>{game} no está en este equipo. Instálalo para jugar aquí.</translation>
    </message>
    <message>
        <source>Host {game} on this computer?</source>
        <translation>¿Alojar {game} en este equipo?</translation>
    </message>
    <message>
        <source>You get a room with the same settings, and a code for your friends.</source>
        <translation>Tendrás una sala con los mismos ajustes y un código para tus amigos.</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Alojar</translation>
    </message>
</context>
<context>
    <name>PlayCard</name>
    <message>
        <source>Play against the computer</source>
        <translation>Jugar contra bots</translation>
    </message>
    <message>
        <source>Pass and play</source>
        <translation>Pasar y jugar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Host for friends</source>
        <translation>Invitar a amigos</translation>
    </message>
    <message>
        <source>Create a room</source>
        <translation>Crear una sala</translation>
    </message>
    <message>
        <source>Play in my room</source>
        <translation>Jugar en mi sala</translation>
    </message>
    <message>
        <source>Quick match</source>
        <translation>Partida rápida</translation>
    </message>
    <message>
        <source>Stop looking</source>
        <translation>Dejar de buscar</translation>
    </message>
</context>
<context>
    <name>PlayerCard</name>
    <message>
        <source>Signed in as %1</source>
        <translation>Sesión iniciada como %1</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invitado</translation>
    </message>
</context>
<context>
    <name>PreferencesForm</name>
    <message>
        <source>That is too long.</source>
        <translation>Es demasiado largo.</translation>
    </message>
</context>
<context>
    <name>PreferencesPopup</name>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>ProblemBanner</name>
    <message>
        <source>This scenario&apos;s note</source>
        <translation>Nota de este escenario</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Menos</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Go on without it</source>
        <translation>Seguir sin él</translation>
    </message>
</context>
<context>
    <name>ProfilePage</name>
    <message>
        <source>Latest games</source>
        <translation>Últimas partidas</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
</context>
<context>
    <name>QrCode</name>
    <message>
        <source>QR code for phones</source>
        <translation>Código QR para teléfonos</translation>
    </message>
</context>
<context>
    <name>QuestionForm</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>QuestionWindow</name>
    <message>
        <source>Confirm – Cavoke</source>
        <translation>Confirmar – Cavoke</translation>
    </message>
</context>
<context>
    <name>QuickMatch</name>
    <message>
        <source>Players found for {game}</source>
        <translation>Hay jugadores para {game}</translation>
    </message>
    <message>
        <source>Quick match has stopped, since you are playing with others.</source>
        <translation>Se detuvo la búsqueda de partida rápida porque estás jugando con otros.</translation>
    </message>
</context>
<context>
    <name>ReachCard</name>
    <message>
        <source>Without a server</source>
        <translation>Sin servidor</translation>
    </message>
    <message>
        <source>Let friends reach me</source>
        <translation>Dejar que mis amigos me contacten</translation>
    </message>
    <message>
        <source>While Cavoke is open, friends who have hosted you or joined you can see you and challenge you. Nobody else gets in.</source>
        <translation>Mientras Cavoke esté abierto, los amigos que fueron tus anfitriones o se unieron a tu sala pueden verte y retarte. Nadie más puede entrar.</translation>
    </message>
    <message>
        <source>Also from other homes</source>
        <translation>También desde otras casas</translation>
    </message>
    <message>
        <source>Cavoke stays connected to a relay. Your friends need this on too.</source>
        <translation>Cavoke se mantiene conectado a un retransmisor. Tus amigos también deben activarlo.</translation>
    </message>
    <message>
        <source>This takes a relay. Without it, you must be on the same network.</source>
        <translation>Requiere un retransmisor. Sin él, hay que estar en la misma red.</translation>
    </message>
</context>
<context>
    <name>ReachSwitch</name>
    <message>
        <source>Use it</source>
        <translation>Usarlo</translation>
    </message>
</context>
<context>
    <name>RecordCard</name>
    <message>
        <source>History of %1</source>
        <translation>Historial de %1</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Nivel</translation>
    </message>
</context>
<context>
    <name>RecordFigures</name>
    <message>
        <source>Played</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
</context>
<context>
    <name>RelayCard</name>
    <message>
        <source>Friends in other homes</source>
        <translation>Amigos en otras casas</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>Retransmisor</translation>
    </message>
    <message>
        <source>CAVOKE_RELAY has set it.</source>
        <translation>Lo ha fijado CAVOKE_RELAY.</translation>
    </message>
    <message>
        <source>It carries your encrypted games, and only once you choose to play over the internet.</source>
        <translation>Transmite tus partidas cifradas, y solo si eliges jugar por internet.</translation>
    </message>
    <message>
        <source>iroh&apos;s public relay</source>
        <translation>Retransmisor público de iroh</translation>
    </message>
</context>
<context>
    <name>RelayQuestion</name>
    <message>
        <source>iroh&apos;s public relay (run by n0, its makers)</source>
        <translation>el retransmisor público de iroh (de n0, sus creadores)</translation>
    </message>
    <message>
        <source>the relay at {address}</source>
        <translation>el retransmisor de {address}</translation>
    </message>
    <message>
        <source>The game goes through {relay}. It is encrypted, so the relay cannot read names, codes or cards. The relay and the computer at the other end do see your IP address.</source>
        <translation>La partida pasa por {relay}. Va cifrada, así que el retransmisor no puede leer nombres, códigos ni cartas. El retransmisor y el equipo del otro extremo sí ven tu dirección IP.</translation>
    </message>
    <message>
        <source>Play through a relay?</source>
        <translation>¿Jugar a través de un retransmisor?</translation>
    </message>
</context>
<context>
    <name>ReplayBar</name>
    <message>
        <source>First step</source>
        <translation>Primer paso</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Paso anterior</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Paso siguiente</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>Último paso</translation>
    </message>
    <message>
        <source>All hands</source>
        <translation>Todas las manos</translation>
    </message>
</context>
<context>
    <name>ReplayWindow</name>
    <message>
        <source>This replay needs a newer version of the launcher.</source>
        <translation>Esta repetición necesita una versión más reciente de Cavoke.</translation>
    </message>
    <message>
        <source>Nothing of this game was recorded.</source>
        <translation>No se grabó nada de esta partida.</translation>
    </message>
    <message>
        <source>This is a replay.</source>
        <translation>Esto es una repetición.</translation>
    </message>
</context>
<context>
    <name>RequestRow</name>
    <message>
        <source>Wants to be your friend</source>
        <translation>Te envió una solicitud de amistad</translation>
    </message>
    <message>
        <source>Has not answered yet</source>
        <translation>Aún no ha respondido</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloquear</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
</context>
<context>
    <name>ResultRow</name>
    <message>
        <source>Place %1</source>
        <translation>Puesto %1</translation>
    </message>
</context>
<context>
    <name>RoomHeader</name>
    <message>
        <source>Hosted by %1</source>
        <translation>Anfitrión: %1</translation>
    </message>
    <message>
        <source>Table display</source>
        <translation>Pantalla de mesa</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Trying again… %1</source>
        <translation>Reintentando… %1</translation>
    </message>
    <message>
        <source>The connection dropped. Trying again… The server may be off.</source>
        <translation>Se perdió la conexión. Reintentando… Puede que el servidor esté apagado.</translation>
    </message>
</context>
<context>
    <name>RoomPage</name>
    <message>
        <source>Leave the room?</source>
        <translation>¿Salir de la sala?</translation>
    </message>
    <message>
        <source>The game is still on, so leaving also resigns it.</source>
        <translation>La partida sigue en curso, así que al salir también te rindes.</translation>
    </message>
    <message>
        <source>Resign and leave</source>
        <translation>Rendirse y salir</translation>
    </message>
    <message>
        <source>You also leave the tournament, and lose your remaining matches.</source>
        <translation>También dejas el torneo y pierdes las partidas que te quedan.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Code copied.</source>
        <translation>Código copiado.</translation>
    </message>
    <message>
        <source>Invite link copied.</source>
        <translation>Enlace de invitación copiado.</translation>
    </message>
    <message>
        <source>Make a new code?</source>
        <translation>¿Crear un código nuevo?</translation>
    </message>
    <message>
        <source>The old code and link stop working. Those who are in the room stay.</source>
        <translation>El código y el enlace anteriores dejan de funcionar. Quienes están en la sala se quedan.</translation>
    </message>
    <message>
        <source>New code</source>
        <translation>Código nuevo</translation>
    </message>
    <message>
        <source>Clear the tally?</source>
        <translation>¿Borrar el marcador?</translation>
    </message>
    <message>
        <source>Everyone in the room starts again from nothing. Their history is kept.</source>
        <translation>Todos en la sala empiezan de cero. Su historial se conserva.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Remove {name}?</source>
        <translation>¿Expulsar a {name}?</translation>
    </message>
    <message>
        <source>They lose their seat and cannot come back to this room.</source>
        <translation>Pierde su asiento y no podrá volver a esta sala.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Expulsar</translation>
    </message>
    <message>
        <source>You are no longer in this room</source>
        <translation>Ya no estás en esta sala</translation>
    </message>
    <message>
        <source>Back to the games</source>
        <translation>Volver a los juegos</translation>
    </message>
</context>
<context>
    <name>RoomRow</name>
    <message>
        <source>Hosted by %1</source>
        <translation>Anfitrión: %1</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>En juego</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>Libres: %1</translation>
    </message>
    <message>
        <source>No free seat</source>
        <translation>Sin asientos libres</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
</context>
<context>
    <name>RoomTournament</name>
    <message>
        <source>Leave the tournament?</source>
        <translation>¿Dejar el torneo?</translation>
    </message>
    <message>
        <source>You lose the matches that you have yet to finish. You stay in the room.</source>
        <translation>Pierdes las partidas que te falten por terminar. Sigues en la sala.</translation>
    </message>
    <message>
        <source>Leave the tournament</source>
        <translation>Dejar el torneo</translation>
    </message>
    <message>
        <source>End the tournament?</source>
        <translation>¿Terminar el torneo?</translation>
    </message>
    <message>
        <source>Nobody wins it. Games that are on go on, and no more start.</source>
        <translation>Nadie lo gana. Las partidas en curso siguen, y no empieza ninguna más.</translation>
    </message>
    <message>
        <source>End it</source>
        <translation>Terminar</translation>
    </message>
</context>
<context>
    <name>Rooms</name>
    <message>
        <source>{name}&apos;s room</source>
        <translation>Sala de {name}</translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>Save the game</source>
        <translation>Guardar la partida</translation>
    </message>
    <message>
        <source>Saved as {name}.</source>
        <translation>Se guardó como {name}.</translation>
    </message>
</context>
<context>
    <name>ScoreTable</name>
    <message>
        <source>Won</source>
        <translation>Gan.</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Emp.</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perd.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
</context>
<context>
    <name>Scrubber</name>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
</context>
<context>
    <name>SearchBanner</name>
    <message>
        <source>Looking for players</source>
        <translation>Buscando jugadores</translation>
    </message>
    <message>
        <source>The connection dropped. Trying again…</source>
        <translation>Se perdió la conexión. Reintentando…</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Play with bots</source>
        <translation>Jugar con bots</translation>
    </message>
    <message>
        <source>Stop looking</source>
        <translation>Dejar de buscar</translation>
    </message>
</context>
<context>
    <name>SearchCard</name>
    <message>
        <source>Add a friend</source>
        <translation>Añadir un amigo</translation>
    </message>
    <message>
        <source>Their whole name</source>
        <translation>Su nombre completo</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Your friend</source>
        <translation>Tu amigo</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Bloqueado</translation>
    </message>
    <message>
        <source>Request sent</source>
        <translation>Solicitud enviada</translation>
    </message>
    <message>
        <source>Nobody on your servers is called %1.</source>
        <translation>Nadie se llama %1 en tus servidores.</translation>
    </message>
    <message>
        <source>It looks on all your servers. You can also add people in a room, at a game or in your history.</source>
        <translation>Se busca en todos tus servidores. También puedes añadir a alguien desde una sala, una partida o tu historial.</translation>
    </message>
</context>
<context>
    <name>SeatCounter</name>
    <message>
        <source>Place %1</source>
        <translation>Puesto %1</translation>
    </message>
</context>
<context>
    <name>SeatHeader</name>
    <message>
        <source>Bot: %1</source>
        <translation>Bot: %1</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Let the bot move once</source>
        <translation>Dejar que el bot juegue una vez</translation>
    </message>
    <message>
        <source>Skip to 10 s left</source>
        <translation>Saltar a los últimos 10 s</translation>
    </message>
    <message>
        <source>Let the flag fall</source>
        <translation>Agotar el tiempo</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>A mano</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>Dejar la partida</translation>
    </message>
    <message>
        <source>Played by a bot</source>
        <translation>Lo juega un bot</translation>
    </message>
    <message>
        <source>Played by hand</source>
        <translation>Se juega a mano</translation>
    </message>
    <message>
        <source>Show all seats (F7)</source>
        <translation>Ver todos los asientos (F7)</translation>
    </message>
    <message>
        <source>Enlarge (F7)</source>
        <translation>Ampliar (F7)</translation>
    </message>
    <message>
        <source>to move</source>
        <translation>le toca</translation>
    </message>
    <message>
        <source>won</source>
        <translation>ganó</translation>
    </message>
    <message>
        <source>rank %1</source>
        <translation>puesto %1</translation>
    </message>
    <message>
        <source>left</source>
        <translation>se fue</translation>
    </message>
</context>
<context>
    <name>SeatList</name>
    <message>
        <source>Add friend</source>
        <translation>Añadir amigo</translation>
    </message>
</context>
<context>
    <name>SeatRow</name>
    <message>
        <source>Score: %1</source>
        <translation>Puntuación: %1</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Cambiar</translation>
    </message>
</context>
<context>
    <name>SeatStrip</name>
    <message>
        <source>With %1</source>
        <translation>Con %1</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Puntuaciones</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
</context>
<context>
    <name>SeatTile</name>
    <message>
        <source>Free seat</source>
        <translation>Asiento libre</translation>
    </message>
    <message>
        <source>Add bot</source>
        <translation>Añadir bot</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Cambiarse</translation>
    </message>
    <message>
        <source>Sit</source>
        <translation>Sentarse</translation>
    </message>
    <message>
        <source>Stand up</source>
        <translation>Levantarse</translation>
    </message>
    <message>
        <source>Remove the bot</source>
        <translation>Quitar el bot</translation>
    </message>
</context>
<context>
    <name>Seats</name>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>In no team</source>
        <translation>Sin equipo</translation>
    </message>
    <message>
        <source>More players are needed.</source>
        <translation>Faltan jugadores.</translation>
    </message>
</context>
<context>
    <name>SeatsCard</name>
    <message>
        <source>No game chosen yet</source>
        <translation>Aún no hay juego elegido</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>More free seats: %1</source>
        <translation>Más asientos libres: %1</translation>
    </message>
</context>
<context>
    <name>ServerList</name>
    <message>
        <source>This computer</source>
        <translation>Este equipo</translation>
    </message>
    <message>
        <source>Remove {server}?</source>
        <translation>¿Quitar {server}?</translation>
    </message>
    <message>
        <source>You no longer hear of your turns and challenges there, so a game in progress can run out of time. Add it again to get your games and friends back.</source>
        <translation>Ya no recibirás avisos de tus turnos y retos de allí, así que podrías quedarte sin tiempo en una partida. Añádelo de nuevo para recuperar tus partidas y amigos.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
</context>
<context>
    <name>ServerProblem</name>
    <message>
        <source>Cannot get the games from %1</source>
        <translation>No se pueden obtener los juegos de %1</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Play on this computer</source>
        <translation>Jugar en este equipo</translation>
    </message>
</context>
<context>
    <name>ServersPage</name>
    <message>
        <source>Servers</source>
        <translation>Servidores</translation>
    </message>
    <message>
        <source>Always here, also without a network</source>
        <translation>Siempre disponible, incluso sin red</translation>
    </message>
    <message>
        <source>Not answering</source>
        <translation>No responde</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>En uso</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Usar</translation>
    </message>
    <message>
        <source>Remove this server</source>
        <translation>Quitar este servidor</translation>
    </message>
    <message>
        <source>Add a server</source>
        <translation>Añadir un servidor</translation>
    </message>
    <message>
        <source>A server brings its own games and people to play with. Anyone can run one with “cavoke serve”.</source>
        <translation>Un servidor trae sus propios juegos y gente con quien jugar. Cualquiera puede montar uno con «cavoke serve».</translation>
    </message>
    <message>
        <source>Address, such as 192.168.1.20:8080</source>
        <translation>Dirección, como 192.168.1.20:8080</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
</context>
<context>
    <name>SettingsForm</name>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Your own choice of settings</source>
        <translation>Tus propios ajustes</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>What others see</source>
        <translation>Lo que ven los demás</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Game sounds</source>
        <translation>Sonidos de los juegos</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Apagado</translation>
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
        <translation>Configuración</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>You play</source>
        <translation>Juegas como</translation>
    </message>
    <message>
        <source>Any seat</source>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Bots</translation>
    </message>
</context>
<context>
    <name>SetupPane</name>
    <message>
        <source>Bots play</source>
        <translation>Los bots juegan</translation>
    </message>
    <message>
        <source>No seat</source>
        <translation>Ningún asiento</translation>
    </message>
    <message>
        <source>All but the first</source>
        <translation>Todos menos el primero</translation>
    </message>
    <message>
        <source>Every seat</source>
        <translation>Todos los asientos</translation>
    </message>
    <message>
        <source>Some seats</source>
        <translation>Algunos asientos</translation>
    </message>
    <message>
        <source>Bots wait</source>
        <translation>Espera de los bots</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latencia</translation>
    </message>
    <message>
        <source>%1 ms each way</source>
        <translation>%1 ms por sentido</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Esta partida</translation>
    </message>
    <message>
        <source>A change starts a new branch.</source>
        <translation>Un cambio inicia una rama nueva.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>Hide the panel</source>
        <translation>Ocultar el panel</translation>
    </message>
    <message>
        <source>Next game (%1)</source>
        <translation>Siguiente partida (%1)</translation>
    </message>
    <message>
        <source>Resign…</source>
        <translation>Rendirse…</translation>
    </message>
    <message>
        <source>Ask for a pause</source>
        <translation>Pedir una pausa</translation>
    </message>
    <message>
        <source>Keep this game</source>
        <translation>Conservar este juego</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspector</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Cronología</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>Configuración</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
</context>
<context>
    <name>SideRail</name>
    <message>
        <source>Show the panel</source>
        <translation>Mostrar el panel</translation>
    </message>
    <message>
        <source>New message</source>
        <translation>Mensaje nuevo</translation>
    </message>
    <message>
        <source>Next game (%1)</source>
        <translation>Siguiente partida (%1)</translation>
    </message>
</context>
<context>
    <name>Sidebar</name>
    <message>
        <source>Games</source>
        <translation>Juegos</translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>Buzón</translation>
    </message>
    <message>
        <source>Get games</source>
        <translation>Más juegos</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>Amigos</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>Servidores</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Perfil</translation>
    </message>
</context>
<context>
    <name>Spinner</name>
    <message>
        <source>Waiting</source>
        <translation>En espera</translation>
    </message>
</context>
<context>
    <name>StandingsCard</name>
    <message>
        <source>Your record</source>
        <translation>Tus resultados</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Nobody is rated yet. Games between people count.</source>
        <translation>Nadie tiene nivel todavía. Cuentan las partidas entre personas.</translation>
    </message>
</context>
<context>
    <name>StartBar</name>
    <message>
        <source>Choose a game to begin.</source>
        <translation>Elige un juego para empezar.</translation>
    </message>
    <message>
        <source>The host is choosing a game.</source>
        <translation>El anfitrión está eligiendo un juego.</translation>
    </message>
    <message>
        <source>All set.</source>
        <translation>Todo listo.</translation>
    </message>
    <message>
        <source>You will watch this game.</source>
        <translation>Mirarás esta partida.</translation>
    </message>
    <message>
        <source>The game is on.</source>
        <translation>La partida está en curso.</translation>
    </message>
    <message>
        <source>A game is on. You can play in the next.</source>
        <translation>Hay una partida en curso. Podrás jugar la siguiente.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partida ha terminado.</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>I&apos;m ready</source>
        <translation>Estoy listo</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Show game</source>
        <translation>Ver partida</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>Reabrir</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
</context>
<context>
    <name>StatusCard</name>
    <message>
        <source>Cancel rematch</source>
        <translation>Cancelar revancha</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
</context>
<context>
    <name>StepRow</name>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tic</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Actualización</translation>
    </message>
    <message>
        <source>leaves</source>
        <translation>se va</translation>
    </message>
    <message>
        <source>runs out of time</source>
        <translation>se queda sin tiempo</translation>
    </message>
    <message>
        <source>is agreed</source>
        <translation>acordado</translation>
    </message>
    <message>
        <source>takes a move back</source>
        <translation>rectifica una jugada</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>Less</source>
        <translation>Menos</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>No file manager opened. The logs are in {folder}</source>
        <translation>No se abrió ningún gestor de archivos. Los registros están en {folder}</translation>
    </message>
    <message>
        <source>Cleared, except what is in use.</source>
        <translation>Se borró todo menos lo que está en uso.</translation>
    </message>
    <message>
        <source>The cache is empty.</source>
        <translation>La caché está vacía.</translation>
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
        <translation>Preparando la mesa…</translation>
    </message>
    <message>
        <source>Nothing to play yet</source>
        <translation>Aún no hay nada que jugar</translation>
    </message>
    <message>
        <source>The seats appear as soon as you save a version that loads.</source>
        <translation>Los asientos aparecen en cuanto guardes una versión que cargue.</translation>
    </message>
</context>
<context>
    <name>SummaryCard</name>
    <message>
        <source>You and %1</source>
        <translation>%1 y tú</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Todas las partidas</translation>
    </message>
    <message>
        <source>1 game</source>
        <translation>1 partida</translation>
    </message>
    <message numerus="yes">
        <source>%n games</source>
        <translation>
            <numerusform>%n partida</numerusform>
            <numerusform>%n partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Empates</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Derrotas</translation>
    </message>
</context>
<context>
    <name>TableBoard</name>
    <message>
        <source>%1, possible move</source>
        <translation>%1, jugada posible</translation>
    </message>
    <message>
        <source>Selected %1</source>
        <translation>Selección: %1</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
</context>
<context>
    <name>TableClock</name>
    <message>
        <source>%1 left, running</source>
        <translation>Tiempo restante: %1, en marcha</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>Tiempo restante: %1</translation>
    </message>
</context>
<context>
    <name>TableDice</name>
    <message>
        <source>Die showing %1</source>
        <translation>Dado con un %1</translation>
    </message>
    <message>
        <source>Hidden die</source>
        <translation>Dado oculto</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dados</translation>
    </message>
</context>
<context>
    <name>TablePane</name>
    <message>
        <source>Offers</source>
        <translation>Propuestas</translation>
    </message>
    <message>
        <source>Everyone accepts at once.</source>
        <translation>Todos aceptan al instante.</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Takeback</source>
        <translation>Rectificación</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Rectificar</translation>
    </message>
    <message>
        <source>%1&apos;s last move</source>
        <translation>Última jugada de %1</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>Every seat gets the same.</source>
        <translation>Son iguales para todos los asientos.</translation>
    </message>
    <message>
        <source>Log, as read by</source>
        <translation>Jugadas, vistas por</translation>
    </message>
    <message>
        <source>Offers, preferences, the move log and export appear here once the config declares them.</source>
        <translation>Las propuestas, las preferencias, las jugadas y la exportación aparecen aquí cuando la configuración las declara.</translation>
    </message>
    <message>
        <source>The log is empty so far.</source>
        <translation>Aún no hay jugadas anotadas.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>After the game&apos;s end</source>
        <translation>Al terminar la partida</translation>
    </message>
    <message>
        <source>Copy the file&apos;s text</source>
        <translation>Copiar el texto del archivo</translation>
    </message>
</context>
<context>
    <name>TableResult</name>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>See the table</source>
        <translation>Ver la mesa</translation>
    </message>
</context>
<context>
    <name>TableScoreSheet</name>
    <message>
        <source>Score sheet</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Nothing has been scored yet.</source>
        <translation>Aún no hay puntos.</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
</context>
<context>
    <name>TableSeat</name>
    <message>
        <source>cards: %1</source>
        <translation>cartas: %1</translation>
    </message>
    <message>
        <source>to play</source>
        <translation>le toca</translation>
    </message>
</context>
<context>
    <name>TableSheet</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>TallyCard</name>
    <message>
        <source>Tally</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>Every game in this room counts.</source>
        <translation>Cuentan todas las partidas de esta sala.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Clear the tally</source>
        <translation>Borrar el marcador</translation>
    </message>
</context>
<context>
    <name>TeamHeading</name>
    <message>
        <source>Score: %1</source>
        <translation>Puntuación: %1</translation>
    </message>
</context>
<context>
    <name>TimelinePane</name>
    <message>
        <source>Branch</source>
        <translation>Rama</translation>
    </message>
    <message>
        <source>Name this scenario</source>
        <translation>Nombre del escenario</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Escenario</translation>
    </message>
    <message>
        <source>Load a scenario</source>
        <translation>Cargar un escenario</translation>
    </message>
    <message>
        <source>None saved yet</source>
        <translation>Aún no hay ninguno</translation>
    </message>
    <message>
        <source>Copy the path of their folder</source>
        <translation>Copiar la ruta de su carpeta</translation>
    </message>
</context>
<context>
    <name>TimerLabel</name>
    <message>
        <source>%1 in %2 s</source>
        <translation>%1 en %2 s</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>No timer is set</source>
        <translation>No hay temporizador</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Watching for saves</source>
        <translation>Atento a los cambios</translation>
    </message>
    <message>
        <source>Reload and replay (F5)</source>
        <translation>Recargar y repetir (F5)</translation>
    </message>
    <message>
        <source>All seats</source>
        <translation>Todos los asientos</translation>
    </message>
    <message>
        <source>One seat</source>
        <translation>Un asiento</translation>
    </message>
    <message>
        <source>Follow the turn</source>
        <translation>Seguir el turno</translation>
    </message>
    <message>
        <source>Window or phone</source>
        <translation>Ventana o teléfono</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Ventana</translation>
    </message>
    <message>
        <source>Phone, %1 × %2</source>
        <translation>Teléfono, %1 × %2</translation>
    </message>
    <message>
        <source>Sideways, %1 × %2</source>
        <translation>Horizontal, %1 × %2</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>Tema claro</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Tema oscuro</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
</context>
<context>
    <name>Tournament</name>
    <message>
        <source>Knockout</source>
        <translation>Eliminatoria</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>Liga</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>Semi-finals</source>
        <translation>Semifinales</translation>
    </message>
    <message>
        <source>Round {number} of {count}</source>
        <translation>Ronda {number} de {count}</translation>
    </message>
    <message>
        <source>The tournament ended without a winner.</source>
        <translation>El torneo terminó sin ganador.</translation>
    </message>
    <message>
        <source>{names} share first place!</source>
        <translation>¡{names} comparten el primer puesto!</translation>
    </message>
    <message>
        <source>You won the tournament!</source>
        <translation>¡Has ganado el torneo!</translation>
    </message>
    <message>
        <source>{name} won the tournament!</source>
        <translation>¡{name} ha ganado el torneo!</translation>
    </message>
    <message>
        <source>Your game is on.</source>
        <translation>Tu partida está en curso.</translation>
    </message>
    <message>
        <source>You are watching this tournament.</source>
        <translation>Estás mirando este torneo.</translation>
    </message>
    <message>
        <source>You are out, and can watch the other tables.</source>
        <translation>Quedaste fuera, y puedes mirar las otras mesas.</translation>
    </message>
    <message>
        <source>Waiting for the other tables.</source>
        <translation>Esperando a las otras mesas.</translation>
    </message>
    <message>
        <source>The next games start after the break.</source>
        <translation>Las próximas partidas empiezan tras el descanso.</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Se fue</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Fuera</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>En juego</translation>
    </message>
    <message>
        <source>Drawn, plays again</source>
        <translation>Empate, se repite</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Starts soon</source>
        <translation>Empieza pronto</translation>
    </message>
    <message>
        <source>Sits out</source>
        <translation>Descansa</translation>
    </message>
    <message>
        <source>Walkover</source>
        <translation>Por abandono</translation>
    </message>
    <message>
        <source>Decided by lot</source>
        <translation>Por sorteo</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminada</translation>
    </message>
</context>
<context>
    <name>TournamentCard</name>
    <message>
        <source>Starts in</source>
        <translation>Empieza en</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>Leave or end the tournament</source>
        <translation>Dejar o terminar el torneo</translation>
    </message>
    <message>
        <source>Leave the tournament</source>
        <translation>Dejar el torneo</translation>
    </message>
    <message>
        <source>End the tournament</source>
        <translation>Terminar el torneo</translation>
    </message>
    <message>
        <source>Hide the results</source>
        <translation>Ocultar los resultados</translation>
    </message>
</context>
<context>
    <name>TournamentOffer</name>
    <message>
        <source>Tournament</source>
        <translation>Torneo</translation>
    </message>
    <message>
        <source>A knockout or a round robin, two to a table.</source>
        <translation>Eliminatoria o liga, dos por mesa.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Organizar</translation>
    </message>
    <message>
        <source>Set up a tournament</source>
        <translation>Organizar un torneo</translation>
    </message>
</context>
<context>
    <name>TournamentPart</name>
    <message>
        <source>Earlier round</source>
        <translation>Ronda anterior</translation>
    </message>
    <message>
        <source>Later round</source>
        <translation>Ronda siguiente</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Clasificación</translation>
    </message>
</context>
<context>
    <name>TournamentSetup</name>
    <message>
        <source>A tournament needs a game that two can play. Change the room&apos;s game.</source>
        <translation>Un torneo necesita un juego para dos. Cambia el juego de la sala.</translation>
    </message>
    <message>
        <source>A tournament needs two players or more.</source>
        <translation>Un torneo necesita al menos dos jugadores.</translation>
    </message>
</context>
<context>
    <name>TournamentSheet</name>
    <message>
        <source>%1 tournament</source>
        <translation>Torneo de %1</translation>
    </message>
    <message>
        <source>Knockout</source>
        <translation>Eliminatoria</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>Liga</translation>
    </message>
    <message>
        <source>The winners go on to a final. A drawn game is played again.</source>
        <translation>Los ganadores avanzan hasta la final. Si hay empate, se repite la partida.</translation>
    </message>
    <message>
        <source>Everyone plays everyone once. A win gives a point, and a draw half.</source>
        <translation>Todos contra todos, una vez. La victoria da un punto y el empate, medio.</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Ausente</translation>
    </message>
    <message>
        <source>%1 plays</source>
        <translation>%1 juega</translation>
    </message>
    <message>
        <source>Break between rounds</source>
        <translation>Descanso entre rondas</translation>
    </message>
    <message>
        <source>No break</source>
        <translation>Sin descanso</translation>
    </message>
    <message>
        <source>Each table uses the room&apos;s set-up. That has no time limit, so turns get one, and no table holds up the others.</source>
        <translation>Cada mesa usa la configuración de la sala. Como no tiene límite de tiempo, se pone uno por turno para que ninguna mesa retrase a las demás.</translation>
    </message>
    <message>
        <source>Each table uses the room&apos;s set-up and time limit.</source>
        <translation>Cada mesa usa la configuración y el límite de tiempo de la sala.</translation>
    </message>
    <message>
        <source>1 round</source>
        <translation>1 ronda</translation>
    </message>
    <message numerus="yes">
        <source>%n rounds</source>
        <translation>
            <numerusform>%n ronda</numerusform>
            <numerusform>%n rondas</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>To the start</source>
        <translation>Ir al principio</translation>
    </message>
    <message>
        <source>Step back (Alt+Left)</source>
        <translation>Retroceder (Alt+Izquierda)</translation>
    </message>
    <message>
        <source>Step on (Alt+Right)</source>
        <translation>Avanzar (Alt+Derecha)</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Ir al final</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Paso %1 de %2</translation>
    </message>
    <message>
        <source>Branch here</source>
        <translation>Ramificar aquí</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Skip to the next tick or bot move (F10)</source>
        <translation>Saltar al próximo tic o jugada de bot (F10)</translation>
    </message>
</context>
<context>
    <name>UpdateBox</name>
    <message>
        <source>This client has no rules, so you are its server. Type a view, or an update such as {&quot;state&quot;: &quot;XO&quot;, &quot;seat&quot;: 0, &quot;turn&quot;: 1}.</source>
        <translation>Este cliente no tiene reglas, así que tú eres su servidor. Escribe una vista o una actualización como {&quot;state&quot;: &quot;XO&quot;, &quot;seat&quot;: 0, &quot;turn&quot;: 1}.</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Actualización</translation>
    </message>
    <message>
        <source>Send (Ctrl+Enter)</source>
        <translation>Enviar (Ctrl+Intro)</translation>
    </message>
</context>
<context>
    <name>UpdateCard</name>
    <message>
        <source>Version %1 is out.</source>
        <translation>Ya salió la versión %1.</translation>
    </message>
    <message>
        <source>An update is out.</source>
        <translation>Hay una actualización.</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Actualizar</translation>
    </message>
</context>
<context>
    <name>UpdateList</name>
    <message>
        <source>Updates</source>
        <translation>Actualizaciones</translation>
    </message>
    <message>
        <source>Update all</source>
        <translation>Actualizar todo</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Actualizar</translation>
    </message>
    <message numerus="yes">
        <source>%n more will show here as you install these.</source>
        <translation>
            <numerusform>Aparecerá %n más a medida que instales estas.</numerusform>
            <numerusform>Aparecerán %n más a medida que instales estas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>UpdateNews</name>
    <message numerus="yes">
        <source>%n games have updates.</source>
        <translation>
            <numerusform>%n juego tiene una actualización.</numerusform>
            <numerusform>%n juegos tienen actualizaciones.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has an update.</source>
        <translation>%1 tiene una actualización.</translation>
    </message>
    <message>
        <source>Show them</source>
        <translation>Verlas</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Actualizar</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
</context>
<context>
    <name>Updating</name>
    <message>
        <source>They come from {sources}. Their rules are programs that will run on this computer. Games in progress keep their version.</source>
        <translation>Vienen de {sources}. Sus reglas son programas que se ejecutarán en este equipo. Las partidas en curso conservan su versión.</translation>
    </message>
    <message>
        <source>Update {count} games?</source>
        <translation>¿Actualizar {count} juegos?</translation>
    </message>
    <message>
        <source>Update all</source>
        <translation>Actualizar todo</translation>
    </message>
    <message>
        <source>Games in progress keep their version, and you can switch again.</source>
        <translation>Las partidas en curso conservan su versión, y puedes volver a cambiar.</translation>
    </message>
    <message>
        <source>That version came from {source}.</source>
        <translation>Esa versión vino de {source}.</translation>
    </message>
    <message>
        <source>Switch to {game}?</source>
        <translation>¿Cambiar a {game}?</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Cambiar</translation>
    </message>
</context>
<context>
    <name>ValueRow</name>
    <message>
        <source>was %1</source>
        <translation>antes %1</translation>
    </message>
</context>
<context>
    <name>VolumeSlider</name>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>The game&apos;s window could not be started: {reason}</source>
        <translation>No se pudo iniciar la ventana del juego: {reason}</translation>
    </message>
    <message>
        <source>The game&apos;s window ended before it had opened.</source>
        <translation>La ventana del juego se cerró antes de abrirse.</translation>
    </message>
    <message>
        <source>That was too fast. Wait a moment.</source>
        <translation>Demasiado rápido. Espera un momento.</translation>
    </message>
    <message>
        <source>The game&apos;s window crashed.</source>
        <translation>La ventana del juego falló.</translation>
    </message>
    <message>
        <source>The game sent something unreadable or too long, so its window was closed.</source>
        <translation>El juego envió algo ilegible o demasiado largo, así que se cerró su ventana.</translation>
    </message>
    <message>
        <source>The game sent a flood of messages, so its window was closed.</source>
        <translation>El juego envió demasiados mensajes, así que se cerró su ventana.</translation>
    </message>
    <message>
        <source>The game stopped responding, so its window was closed.</source>
        <translation>El juego dejó de responder, así que se cerró su ventana.</translation>
    </message>
    <message>
        <source>The game used too much memory, so its window was closed.</source>
        <translation>El juego usó demasiada memoria, así que se cerró su ventana.</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message numerus="yes">
        <source>%1 or %n players</source>
        <translation>
            <numerusform>%1 o %n jugador</numerusform>
            <numerusform>%1 o %n jugadores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1–%n players</source>
        <translation>
            <numerusform>%1–%n jugador</numerusform>
            <numerusform>%1–%n jugadores</numerusform>
        </translation>
    </message>
    <message>
        <source>1 player</source>
        <translation>1 jugador</translation>
    </message>
    <message numerus="yes">
        <source>%n players</source>
        <translation>
            <numerusform>%n jugador</numerusform>
            <numerusform>%n jugadores</numerusform>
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
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%L1 h</source>
        <translation>%L1 h</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
</context>
</TS>
