; The Windows installer, for NSIS 3. build.py defines VERSION, FOLDER, ICON, PICTURE and OUTPUT.
; It installs for one user, so it asks for no administrator, and it leaves their games and settings.

Unicode true
; Debian's NSIS can make a 64-bit installer, which also runs under a Wine that has no 32-bit part.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!endif
SetCompressor /SOLID lzma
ManifestDPIAware true
RequestExecutionLevel user

!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define LINKS "Software\Classes\cavoke"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\CavokeLauncher"

Name Cavoke
BrandingText "Cavoke Launcher ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Cavoke"
InstallDirRegKey HKCU "${LISTING}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURE}"
!define MUI_WELCOMEPAGE_TEXT "Cavoke is for playing turn-based games with friends or bots.$\n$\nIt will be installed for you alone. If you have an earlier version, your games and settings are kept."
!define MUI_FINISHPAGE_RUN "$INSTDIR\cavokew.exe"
; The finish page has one spare tick box, which NSIS names after its usual job.
!define MUI_FINISHPAGE_SHOWREADME
!define MUI_FINISHPAGE_SHOWREADME_TEXT "Add a shortcut to the desktop"
!define MUI_FINISHPAGE_SHOWREADME_NOTCHECKED
!define MUI_FINISHPAGE_SHOWREADME_FUNCTION AddToDesktop
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Cavoke will be removed. Your games and settings are kept."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A running program cannot be opened for writing. Half of its files would be replaced under it.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Cavoke is running. Close it, wait a few seconds, and click Retry." /SD IDCANCEL IDRETRY`
      Abort "Cavoke is running, so nothing was changed."
    ${EndIf}
  ${Loop}
!macroend

; An older version's games and migrations must not linger beside the new ones.
!macro RemoveProgram
  !insertmacro WaitUntilClosed cavokew.exe
  !insertmacro WaitUntilClosed cavoke.exe
  ; Other programs that PyInstaller made have a folder of this name too.
  ${If} ${FileExists} "$INSTDIR\_internal\launcher\*.*"
    RMDir /r "$INSTDIR\_internal"
  ${EndIf}
  Delete "$INSTDIR\cavoke.exe"
  Delete "$INSTDIR\cavokew.exe"
!macroend

Function .onInit
  ${IfNot} ${RunningX64}
  ${OrIfNot} ${AtLeastBuild} 17763
    MessageBox MB_ICONSTOP "Cavoke needs a 64-bit Windows 10, version 1809 or later." /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Function AddToDesktop
  CreateShortcut "$DESKTOP\Cavoke.lnk" "$INSTDIR\cavokew.exe"
FunctionEnd

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${FOLDER}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Cavoke.lnk" "$INSTDIR\cavokew.exe"

  WriteRegStr HKCU "${LINKS}" "" "URL:Cavoke invite"
  WriteRegStr HKCU "${LINKS}" "URL Protocol" ""
  WriteRegStr HKCU "${LINKS}\DefaultIcon" "" "$INSTDIR\cavokew.exe,0"
  ; After the two dashes, nothing in a link can pass for an option.
  WriteRegStr HKCU "${LINKS}\shell\open\command" "" '"$INSTDIR\cavokew.exe" open -- "%1"'

  WriteRegStr HKCU "${LISTING}" DisplayName Cavoke
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\cavokew.exe"
  WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$SMPROGRAMS\Cavoke.lnk"
  Delete "$DESKTOP\Cavoke.lnk"
  DeleteRegKey HKCU "${LINKS}"
  DeleteRegKey HKCU "${LISTING}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
SectionEnd
