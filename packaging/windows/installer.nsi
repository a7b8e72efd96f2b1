; The Windows installer and uninstaller. packaging/build_windows.py defines VERSION, ROOT, BUILD and INSTALLER,
; and writes the two .nsh files in BUILD.
; Switches: /S for silence, /AllUsers or /CurrentUser, and last /D=FOLDER.
; Write every path with backslashes. makensis for Windows splits a path at nothing else, and that for Linux takes both.

; Debian's NSIS can make a 64-bit installer, which is all that a 64-bit Wine runs. NSIS for Windows cannot.
!if /FileExists "${NSISDIR}\Stubs\lzma_solid-amd64-unicode"
    Target amd64-unicode
!else
    Target x86-unicode
!endif
SetCompressor /SOLID lzma
SetCompressorDictSize 32
RequestExecutionLevel user
ManifestDPIAware true

!include FileFunc.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh
!include "${BUILD}\extensions.nsh" ; BACKUP_EXTENSION, and the macro ForEachListExtension

!define TITLE "Cheating Hangman"
!define NAME "hangman-gui"
!define PROGRAM "$INSTDIR\${NAME}.exe"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\${NAME}"
!define LIST_TYPE "CheatingHangman.WordList"
!define BACKUP_TYPE "CheatingHangman.Backup"
; Exit codes, as Windows numbers them.
!define ERROR_SHARING_VIOLATION 32
!define ERROR_ELEVATION_REQUIRED 740
!define ERROR_OLD_WIN_VERSION 1150

Name "${TITLE}"
OutFile "${INSTALLER}"
BrandingText "${TITLE} ${VERSION}"
AllowSkipFiles off
VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "${TITLE}"
VIAddVersionKey /LANG=0 FileDescription "${TITLE} Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The ${TITLE} authors"

Var AllUsers        ; 1 or 0
Var AllUsersButton
Var Elevated        ; 1 in the copy that was started as an administrator, once the questions were answered

; ---------------------------------------------------------------------------------------------------- Pages

!define MUI_ICON "${BUILD}\${NAME}\icon.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_PAGE_CUSTOMFUNCTION_PRE SkipIfElevated
!insertmacro MUI_PAGE_LICENSE "${ROOT}\LICENSE"
Page custom ShowUsersPage LeaveUsersPage
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_RUN
!define MUI_FINISHPAGE_RUN_FUNCTION StartProgram
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; The system's language is used, or else the first. NSIS has every sentence but this one.
!define MULTIUSER_INSTALLMODEPAGE ; Makes its language files define those of the users page.
!macro Language language close_it
    !insertmacro MUI_LANGUAGE ${language}
    LangString CloseIt 0 "${close_it}"
!macroend
!insertmacro Language English "${TITLE} is running. Close it, then try again."
!insertmacro Language Dutch "${TITLE} is nog open. Sluit het en probeer het opnieuw."
!insertmacro Language French "${TITLE} est ouvert. Fermez-le, puis réessayez."
!insertmacro Language German "${TITLE} läuft noch. Bitte schließen und erneut versuchen."
!insertmacro Language Italian "${TITLE} è aperto. Chiudilo e riprova."
!insertmacro Language Polish "Program ${TITLE} jest uruchomiony. Zamknij go i spróbuj ponownie."
!insertmacro Language PortugueseBR "O ${TITLE} está aberto. Feche-o e tente de novo."
!insertmacro Language Russian "Программа ${TITLE} запущена. Закройте её и повторите попытку."
!insertmacro Language Spanish "${TITLE} está abierto. Ciérralo y vuelve a intentarlo."

; --------------------------------------------------------------------------- For installer and uninstaller

!macro Fail code
    SetErrorLevel ${code}
    Quit
!macroend

!macro IfSwitch switch command
    ClearErrors
    ${GetOptions} "$CMDLINE" "${switch}" $0
    ${IfNot} ${Errors}
        ${command}
    ${EndIf}
!macroend

; Point SHCTX and $SMPROGRAMS at the chosen users. For all users, hand over to a copy with an administrator's rights.
!macro EnterScope executable
    ${If} $AllUsers == 1
        SetShellVarContext all
        UserInfo::GetAccountType
        Pop $0
        ${If} $0 != Admin
            ${IfNot} ${Silent}
            ${AndIf} $Elevated != 1
                ExecShell runas "${executable}" "/AllUsers /Elevated"
            ${EndIf}
            !insertmacro Fail ${ERROR_ELEVATION_REQUIRED}
        ${EndIf}
    ${EndIf}
!macroend

; Windows lets nobody write to a program while it runs.
!macro WaitUntilClosed program
    ${DoWhile} ${FileExists} "${program}"
        ClearErrors
        FileOpen $0 "${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(CloseIt)" /SD IDCANCEL IDCANCEL`
            !insertmacro Fail ${ERROR_SHARING_VIOLATION}
        ${EndIf}
    ${Loop}
!macroend

!macro DefineType type
    WriteRegStr SHCTX "Software\Classes\${type}\DefaultIcon" "" "${PROGRAM},0"
    WriteRegStr SHCTX "Software\Classes\${type}\shell\open\command" "" '"${PROGRAM}" "%1"'
!macroend

; This joins the list under "Open with". The extension's default program is left alone.
!macro OfferToOpen extension
    WriteRegStr SHCTX "Software\Classes\${extension}\OpenWithProgids" "${LIST_TYPE}" ""
!macroend

!macro WithdrawOffer extension
    DeleteRegValue SHCTX "Software\Classes\${extension}\OpenWithProgids" "${LIST_TYPE}"
    DeleteRegKey /ifnosubkeys /ifnovalues SHCTX "Software\Classes\${extension}\OpenWithProgids"
    DeleteRegKey /ifnosubkeys /ifnovalues SHCTX "Software\Classes\${extension}"
!macroend

; ------------------------------------------------------------------------------------------------ Installer

Function .onInit
    ${IfNot} ${RunningX64}
    ${OrIfNot} ${AtLeastBuild} 17763 ; The oldest on which Qt runs.
        MessageBox MB_ICONSTOP "${TITLE} needs 64-bit Windows 10, version 1809, or later." /SD IDOK
        !insertmacro Fail ${ERROR_OLD_WIN_VERSION}
    ${EndIf}
    SetRegView 64
    ; An upgrade is for the same users as before.
    ReadRegStr $0 HKCU "${UNINSTALL_KEY}" InstallLocation
    ReadRegStr $1 HKLM "${UNINSTALL_KEY}" InstallLocation
    StrCpy $AllUsers 0
    ${If} $0 == ""
    ${AndIf} $1 != ""
        StrCpy $AllUsers 1
    ${EndIf}
    !insertmacro IfSwitch /AllUsers "StrCpy $AllUsers 1"
    !insertmacro IfSwitch /CurrentUser "StrCpy $AllUsers 0"
    !insertmacro IfSwitch /Elevated "StrCpy $Elevated 1"
FunctionEnd

Function SkipIfElevated
    ${IfThen} $Elevated == 1 ${|} Abort ${|}
FunctionEnd

Function ShowUsersPage
    ${IfThen} $Elevated == 1 ${|} Abort ${|}
    !insertmacro MUI_HEADER_TEXT "$(MULTIUSER_TEXT_INSTALLMODE_TITLE)" "$(MULTIUSER_TEXT_INSTALLMODE_SUBTITLE)"
    nsDialogs::Create 1018
    Pop $0
    ${NSD_CreateRadioButton} 0 10u 100% 12u "$(MULTIUSER_INNERTEXT_INSTALLMODE_CURRENTUSER)"
    Pop $0
    ${NSD_CreateRadioButton} 0 30u 100% 12u "$(MULTIUSER_INNERTEXT_INSTALLMODE_ALLUSERS)"
    Pop $AllUsersButton
    ${IfThen} $AllUsers == 1 ${|} StrCpy $0 $AllUsersButton ${|}
    ${NSD_Check} $0
    ${NSD_SetFocus} $0
    nsDialogs::Show
FunctionEnd

Function LeaveUsersPage
    ${NSD_GetState} $AllUsersButton $AllUsers
FunctionEnd

; Through Explorer, so that the game is the user's own even when an administrator installed it.
Function StartProgram
    Exec '"$WINDIR\explorer.exe" "${PROGRAM}"'
FunctionEnd

Section
    !insertmacro EnterScope "$EXEPATH"
    ReadRegStr $R0 SHCTX "${UNINSTALL_KEY}" InstallLocation
    ${If} $INSTDIR != "" ; from /D
    ${ElseIf} $R0 != ""
        StrCpy $INSTDIR $R0
    ${ElseIf} $AllUsers == 1
        StrCpy $INSTDIR "$PROGRAMFILES64\${TITLE}"
    ${Else}
        StrCpy $INSTDIR "$LOCALAPPDATA\Programs\${TITLE}"
    ${EndIf}

    ; Only the earlier version's own uninstaller knows its files. With _?= it runs in place, and can be waited for.
    ${If} $R0 != ""
        !insertmacro WaitUntilClosed "$R0\${NAME}.exe"
        ExecWait '"$R0\uninstall.exe" /S _?=$R0'
        Delete "$R0\uninstall.exe"
        RMDir $R0
    ${EndIf}

    SetOutPath $INSTDIR
    File /r "${BUILD}\dist\${NAME}\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut /NoWorkingDir "$SMPROGRAMS\${TITLE}.lnk" "${PROGRAM}"

    !insertmacro DefineType "${BACKUP_TYPE}"
    WriteRegStr SHCTX "Software\Classes\${BACKUP_TYPE}" "" "${TITLE} backup"
    WriteRegStr SHCTX "Software\Classes\${BACKUP_EXTENSION}" "" "${BACKUP_TYPE}"
    !insertmacro DefineType "${LIST_TYPE}"
    ; Despite its name, this tells Windows never to pick the program as a default by itself.
    WriteRegNone SHCTX "Software\Classes\${LIST_TYPE}" AllowSilentDefaultTakeOver
    !insertmacro ForEachListExtension OfferToOpen
    ${RefreshShellIcons}

    WriteRegStr SHCTX "${UNINSTALL_KEY}" DisplayName "${TITLE}"
    WriteRegStr SHCTX "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr SHCTX "${UNINSTALL_KEY}" DisplayIcon "${PROGRAM}"
    WriteRegStr SHCTX "${UNINSTALL_KEY}" Publisher "The ${TITLE} authors"
    WriteRegStr SHCTX "${UNINSTALL_KEY}" InstallLocation $INSTDIR
    WriteRegStr SHCTX "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr SHCTX "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    SectionGetSize 0 $0
    WriteRegDWORD SHCTX "${UNINSTALL_KEY}" EstimatedSize $0
    WriteRegDWORD SHCTX "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD SHCTX "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

; ---------------------------------------------------------------------------------------------- Uninstaller

Function un.onInit
    SetRegView 64
    ReadRegStr $0 HKLM "${UNINSTALL_KEY}" InstallLocation
    ${IfThen} $0 == $INSTDIR ${|} StrCpy $AllUsers 1 ${|}
    !insertmacro IfSwitch /Elevated "StrCpy $Elevated 1"
    !insertmacro EnterScope "$INSTDIR\uninstall.exe"
FunctionEnd

; Games, lists and settings are in the user's profile, and stay.
Section Uninstall
    !insertmacro WaitUntilClosed "${PROGRAM}"
    !include "${BUILD}\delete-files.nsh"
    Delete "$INSTDIR\uninstall.exe"
    RMDir $INSTDIR
    Delete "$SMPROGRAMS\${TITLE}.lnk"
    ReadRegStr $0 SHCTX "Software\Classes\${BACKUP_EXTENSION}" ""
    ${If} $0 == "${BACKUP_TYPE}" ; Another program may have taken it since.
        DeleteRegKey SHCTX "Software\Classes\${BACKUP_EXTENSION}"
    ${EndIf}
    !insertmacro ForEachListExtension WithdrawOffer
    DeleteRegKey SHCTX "Software\Classes\${BACKUP_TYPE}"
    DeleteRegKey SHCTX "Software\Classes\${LIST_TYPE}"
    ${RefreshShellIcons}
    DeleteRegKey SHCTX "${UNINSTALL_KEY}"
SectionEnd
