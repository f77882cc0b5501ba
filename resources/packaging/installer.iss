; Inno Setup 6.3 or later. build.py defines Version, Dist and Icons.
; It installs for one user, so it asks for no administrator, and it leaves their games and settings.

[Setup]
AppId=CavokeLauncher
AppName=Cavoke
AppVersion={#Version}
DefaultDirName={autopf}\Cavoke
PrivilegesRequired=lowest
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
MinVersion=10.0.17763
DisableProgramGroupPage=yes
SetupIconFile={#Icons}\cavoke.ico
UninstallDisplayIcon={app}\cavokew.exe
; The local server has no window through which it could be asked to close.
CloseApplications=force
SolidCompression=yes
WizardStyle=modern

[Tasks]
Name: desktopicon; Description: "{cm:CreateDesktopIcon}"; Flags: unchecked

[InstallDelete]
; An older version's games and migrations must not linger beside the new ones.
Type: filesandordirs; Name: "{app}\_internal"

[Files]
Source: "{#Dist}\cavoke\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion

[Icons]
Name: "{autoprograms}\Cavoke"; Filename: "{app}\cavokew.exe"
Name: "{autodesktop}\Cavoke"; Filename: "{app}\cavokew.exe"; Tasks: desktopicon

[Registry]
Root: HKA; Subkey: "Software\Classes\cavoke"; ValueType: string; ValueData: "URL:Cavoke invite"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\cavoke"; ValueType: string; ValueName: "URL Protocol"; ValueData: ""
Root: HKA; Subkey: "Software\Classes\cavoke\DefaultIcon"; ValueType: string; ValueData: "{app}\cavokew.exe,0"
; After the two dashes, nothing in a link can pass for an option.
Root: HKA; Subkey: "Software\Classes\cavoke\shell\open\command"; ValueType: string; ValueData: """{app}\cavokew.exe"" open -- ""%1"""

[Run]
Filename: "{app}\cavokew.exe"; Description: "{cm:LaunchProgram,Cavoke}"; Flags: nowait postinstall skipifsilent
