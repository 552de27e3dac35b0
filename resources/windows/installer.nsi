; Installs for the present user alone, so it needs no administrator. Takes VERSION, FILES, ICON and OUTPUT.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
Name "Carom"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Carom"

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Carom"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" "InstallLocation"

!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\carom.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

!macro TellExplorer
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; The file types have changed.
!macroend

Section
    SetOutPath "$INSTDIR"
    File "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    SetOutPath "$DOCUMENTS" ; Where the editor starts, so that nobody saves into the program's folder.
    CreateShortcut "$SMPROGRAMS\Carom.lnk" "$INSTDIR\carom.exe"

    WriteRegStr HKCU "Software\Classes\.carom" "" "Carom.Scene"
    WriteRegStr HKCU "Software\Classes\Carom.Scene" "" "Carom scene"
    WriteRegStr HKCU "Software\Classes\Carom.Scene\DefaultIcon" "" "$INSTDIR\carom.exe,0"
    WriteRegStr HKCU "Software\Classes\Carom.Scene\shell\open\command" "" '"$INSTDIR\carom.exe" "%1"'

    WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayName" "Carom"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayVersion" "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayIcon" "$INSTDIR\carom.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "InstallLocation" "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoModify" 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoRepair" 1
    !insertmacro TellExplorer
SectionEnd

Section Uninstall
    ClearErrors
    Delete "$INSTDIR\carom.exe"
    Delete "$INSTDIR\carom-cli.exe"
    IfErrors 0 +3
        MessageBox MB_ICONSTOP "Close Carom, and uninstall it again." /SD IDOK
        Abort
    ; File by file, so that a scene that was saved in the folder stays.
    Delete "$INSTDIR\licences.txt"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Carom.lnk"

    ReadRegStr $0 HKCU "Software\Classes\.carom" ""
    StrCmp $0 "Carom.Scene" 0 +2
        DeleteRegKey HKCU "Software\Classes\.carom"
    DeleteRegKey HKCU "Software\Classes\Carom.Scene"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    DeleteRegKey HKCU "Software\carom" ; The settings.
    ; These go only if they are empty: unsaved work is the user's.
    RMDir "$LOCALAPPDATA\carom\carom\recovery"
    RMDir "$LOCALAPPDATA\carom\carom"
    RMDir "$LOCALAPPDATA\carom"
    !insertmacro TellExplorer
SectionEnd
