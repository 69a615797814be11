; The Windows installer: for one user, with no administrator's rights. installer.py compiles it.
; The official NSIS makes only 32-bit installers, which a 64-bit Wine cannot run.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode
!endif
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define PROGRAM "calculation-qt.exe"
!define UNINSTALLER "uninstall-calculation.exe"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\calculation-qt"
!define CLASSES "Software\Classes"
!define RECORD_TYPE "Calculation.Record"
!define ENGLISH_NAME "Calculation"
!define RUSSIAN_NAME "Калькуляция"

Name "$(GameName)"
OutFile "${TARGET}"
InstallDir "$LOCALAPPDATA\Programs\Calculation"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation
BrandingText "$(GameName) ${VERSION}"
VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 FileDescription "Calculation Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright ""

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURE}"
!define MUI_WELCOMEPAGE_TITLE "$(WelcomeTitle)"
!define MUI_FINISHPAGE_TITLE "$(FinishedTitle)"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\${PROGRAM}"
!define MUI_FINISHPAGE_RUN_TEXT "$(Play)"
!define MUI_FINISHPAGE_TEXT "$(Finished)"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(GamesAreKept)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' own language decides, and the first serves all the others.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Russian

!macro Text name english russian
  LangString ${name} ${LANG_ENGLISH} "${english}"
  LangString ${name} ${LANG_RUSSIAN} "${russian}"
!macroend
!insertmacro Text GameName "${ENGLISH_NAME}" "${RUSSIAN_NAME}"
!insertmacro Text RecordName "Calculation game record" "Запись партии в «Калькуляцию»"
!insertmacro Text Play "Play now" "Начать игру"
!insertmacro Text WelcomeTitle "Calculation, the solitaire of skill" "Пасьянс «Калькуляция»"
!insertmacro Text FinishedTitle "The game is installed" "Игра установлена"
!insertmacro Text Welcome \
  "The game will be installed for you alone, and needs no administrator’s rights.$\n$\nAn older copy is replaced. Your games and settings are kept." \
  "Игра будет установлена только для вас, права администратора не нужны.$\n$\nЕсли есть прежняя версия, новая заменит её. Ваши партии и настройки сохранятся."
!insertmacro Text Finished \
  "You will find the game in the Start menu." \
  "Игра появилась в меню «Пуск»."
!insertmacro Text GamesAreKept \
  "The game will be removed. Your games and settings are kept." \
  "Игра будет удалена. Ваши партии и настройки сохранятся."
!insertmacro Text StillOpen \
  "The game is open. Close it and try again." \
  "Игра запущена. Закройте её и повторите попытку."
!insertmacro Text OldWindows \
  "The game needs 64-bit Windows 10, version 1809, or later." \
  "Для игры нужна 64-разрядная Windows 10 версии 1809 или новее."
!insertmacro Text ForeignFolder \
  "$INSTDIR holds another program. Choose another folder." \
  "В папке $INSTDIR находится другая программа. Выберите другую папку."

!macro Refuse text
  MessageBox MB_OK|MB_ICONSTOP "${text}" /SD IDOK
  Abort
!macroend

; Only what the game brought: its folder may hold the player's own files too.
!macro RemoveGame
  ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
    ; A running program cannot be opened for writing.
    ClearErrors
    FileOpen $0 "$INSTDIR\${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDRETRY`
      Abort
    ${EndIf}
  ${Loop}
  Delete "$INSTDIR\${PROGRAM}"
  RMDir /r "$INSTDIR\_internal"
  RMDir /r "$INSTDIR\licenses"
  Delete "$SMPROGRAMS\${ENGLISH_NAME}.lnk"
  Delete "$SMPROGRAMS\${RUSSIAN_NAME}.lnk"
!macroend

Function .onInit
  ${IfNot} ${RunningX64}
  ${OrIfNot} ${AtLeastBuild} 17763
    !insertmacro Refuse "$(OldWindows)"
  ${EndIf}
FunctionEnd

Section
  ${IfNot} ${FileExists} "$INSTDIR\${PROGRAM}"
  ${AndIfNot} ${FileExists} "$INSTDIR\${UNINSTALLER}"
    ${If} ${FileExists} "$INSTDIR\_internal"
    ${OrIf} ${FileExists} "$INSTDIR\licenses"
      !insertmacro Refuse "$(ForeignFolder)"
    ${EndIf}
  ${EndIf}
  ; A library left by an older copy could be loaded in place of a newer one.
  !insertmacro RemoveGame
  SetOutPath "$INSTDIR"
  WriteUninstaller "$INSTDIR\${UNINSTALLER}"
  File /r "${FOLDER}\*"
  CreateShortcut "$SMPROGRAMS\$(GameName).lnk" "$INSTDIR\${PROGRAM}"

  WriteRegStr HKCU "${CLASSES}\.calc" "" "${RECORD_TYPE}"
  WriteRegStr HKCU "${CLASSES}\.calc\OpenWithProgids" "${RECORD_TYPE}" ""
  WriteRegStr HKCU "${CLASSES}\${RECORD_TYPE}" "" "$(RecordName)"
  WriteRegStr HKCU "${CLASSES}\${RECORD_TYPE}\DefaultIcon" "" "$INSTDIR\${PROGRAM},0"
  WriteRegStr HKCU "${CLASSES}\${RECORD_TYPE}\shell\open\command" "" '"$INSTDIR\${PROGRAM}" --open "%1"'
  ${RefreshShellIcons}

  WriteRegStr HKCU "${ENTRY}" DisplayName "$(GameName)"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\${PROGRAM},0"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\${UNINSTALLER}"'
  WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\${UNINSTALLER}" /S'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${ENTRY}" EstimatedSize $0
SectionEnd

Section Uninstall
  ; A copy of the uninstaller that was moved elsewhere must not remove what lies around it.
  ReadRegStr $0 HKCU "${ENTRY}" InstallLocation
  ${IfNot} ${FileExists} "$INSTDIR\${PROGRAM}"
  ${AndIf} $0 != $INSTDIR
    Abort
  ${EndIf}
  !insertmacro RemoveGame
  Delete "$INSTDIR\${UNINSTALLER}"
  RMDir "$INSTDIR"

  ; Another program may have taken the type since.
  ReadRegStr $0 HKCU "${CLASSES}\.calc" ""
  ${If} $0 == "${RECORD_TYPE}"
    DeleteRegValue HKCU "${CLASSES}\.calc" ""
  ${EndIf}
  DeleteRegValue HKCU "${CLASSES}\.calc\OpenWithProgids" "${RECORD_TYPE}"
  DeleteRegKey /ifempty HKCU "${CLASSES}\.calc\OpenWithProgids"
  DeleteRegKey /ifempty HKCU "${CLASSES}\.calc"
  DeleteRegKey HKCU "${CLASSES}\${RECORD_TYPE}"
  ${RefreshShellIcons}
  DeleteRegKey HKCU "${ENTRY}"
SectionEnd
