; Installs for the current user, and so needs no administrator. scripts/package defines:
;   VERSION; FILES, the folder to install; REMOVALS, a script that deletes those files; OUTPUT.
Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!include LogicLib.nsh
!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Ropewalk"
!define OPEN_WITH_KEY "Software\Classes\Applications\ropewalk.exe"

Name Ropewalk
OutFile "${OUTPUT}"
BrandingText "Ropewalk ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Ropewalk"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName Ropewalk
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey FileDescription "Ropewalk's installer"
VIAddVersionKey LegalCopyright "The Ropewalk project"

!define MUI_ICON "${__FILEDIR__}/ropewalk.ico"
!define MUI_UNICON "${__FILEDIR__}/ropewalk.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${__FILEDIR__}/installer.bmp"
!define MUI_FINISHPAGE_RUN
!define MUI_FINISHPAGE_RUN_FUNCTION StartEditor
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Ropewalk will be removed from this folder. Your scenes and settings are kept."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Windows cannot replace or delete a program while it runs. Both programs load this DLL.
!macro WaitUntilClosed
    ${DoWhile} ${FileExists} "$INSTDIR\libgeos_c.dll"
        ClearErrors
        FileOpen $0 "$INSTDIR\libgeos_c.dll" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Ropewalk is running. Save your work and close it first." \
            /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

Function StartEditor
    Exec '"$INSTDIR\ropewalk.exe"'
FunctionEnd

Section
    !insertmacro WaitUntilClosed
    ${If} ${FileExists} "$INSTDIR\ropewalk.exe"
        ; The old release removes its own files, some of which this one may lack. _? makes ExecWait wait for that.
        ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    ${ElseIf} ${FileExists} "$INSTDIR\README.md"
        MessageBox MB_OK|MB_ICONSTOP "$INSTDIR holds other files that Ropewalk's would replace. Choose a new folder." /SD IDOK
        Abort
    ${EndIf}
    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"

    ; The shortcut takes this as its working folder, so that nobody saves into the program's.
    SetOutPath "$DOCUMENTS"
    CreateShortcut "$SMPROGRAMS\Ropewalk.lnk" "$INSTDIR\ropewalk.exe"
    ; It joins "Open with" for .json files, and does not become their default.
    WriteRegStr HKCU "${OPEN_WITH_KEY}\shell\open\command" "" '"$INSTDIR\ropewalk.exe" "%1"'
    WriteRegStr HKCU "${OPEN_WITH_KEY}\SupportedTypes" .json ""

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Ropewalk
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\ropewalk.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The Ropewalk project"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize $0
SectionEnd

; Only the installed files go, by name, so that whatever a user has put among them stays.
Section Uninstall
    !insertmacro WaitUntilClosed
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Ropewalk.lnk"
    DeleteRegKey HKCU "${OPEN_WITH_KEY}"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
