; The per-user Windows installer. scripts/installer.py writes installer.nsh, then runs this.
; The user's work is in $LOCALAPPDATA\next-word-lab, which nothing here touches.
Unicode true
!cd "../.."
!include "build\made\installer.nsh"
!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include x64.nsh

!define APP "dist\next-word-lab"
!define EXE "next-word-lab.exe"
!define CLASSES "Software\Classes"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\NextWordLab"
!define MARK ".from-installer" ; in a model's folder, unless the user put the model there

Name "Next Word Lab"
OutFile "dist\${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor lzma
BrandingText "Next Word Lab ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Next Word Lab"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!define MUI_ICON "build\made\icon.ico"
!define MUI_UNICON "build\made\icon.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\${EXE}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Farewell)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_LANGUAGE TradChinese

!macro Wording NAME ENGLISH SIMPLIFIED TRADITIONAL
  LangString ${NAME} ${LANG_ENGLISH} "${ENGLISH}"
  LangString ${NAME} ${LANG_SIMPCHINESE} "${SIMPLIFIED}"
  LangString ${NAME} ${LANG_TRADCHINESE} "${TRADITIONAL}"
!macroend
!insertmacro Wording Welcome \
  "This installs Next Word Lab for you alone, and needs no admin rights. If you have used it before, your work is kept." \
  "将只为你安装 Next Word Lab，不需要管理员权限。如果你以前用过，原有的内容会保留。" \
  "將只為你安裝 Next Word Lab，不需要系統管理員權限。如果你以前用過，原有的內容會保留。"
!insertmacro Wording Farewell \
  "Next Word Lab will be removed. Your work, your lessons and the models that you downloaded are kept." \
  "即将卸载 Next Word Lab。你的内容、课程和下载的模型都会保留。" \
  "即將解除安裝 Next Word Lab。你的內容、課程和下載的模型都會保留。"
!insertmacro Wording Running \
  "Next Word Lab is open. Close it, then try again." \
  "Next Word Lab 正在运行。请先关闭，再重试。" \
  "Next Word Lab 正在執行。請先關閉，再重試。"
!insertmacro Wording TooOld \
  "Next Word Lab needs 64-bit Windows." "Next Word Lab 需要 64 位 Windows。" "Next Word Lab 需要 64 位元的 Windows。"
!insertmacro Wording Lesson "Next Word Lab lesson" "Next Word Lab 课程" "Next Word Lab 課程"

; Windows will not delete a running program. Then nothing is changed, and the exit code is 2.
!macro RemoveProgram
  ${If} ${FileExists} "$INSTDIR\${EXE}"
    ${Do}
      Delete "$INSTDIR\${EXE}"
      ${IfNot} ${FileExists} "$INSTDIR\${EXE}"
        ${Break}
      ${EndIf}
      ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDCANCEL`
        SetErrorLevel 2
        Quit
      ${EndIf}
    ${Loop}
    RMDir /r "$INSTDIR\_internal"
  ${EndIf}
!macroend

!macro AddModel NAME
  SetOutPath "$INSTDIR\models\${NAME}"
  File "${APP}\models\${NAME}\*"
  FileOpen $0 "$OUTDIR\${MARK}" w
  FileClose $0
!macroend

!macro AddType ID TITLE
  WriteRegStr HKCU "${CLASSES}\${ID}" "" "${TITLE}"
  WriteRegStr HKCU "${CLASSES}\${ID}\DefaultIcon" "" "$INSTDIR\${EXE},0"
  WriteRegStr HKCU "${CLASSES}\${ID}\shell\open\command" "" '"$INSTDIR\${EXE}" "%1"'
!macroend

; "Open with" only: the program that a double click starts stays the same.
!macro Offer SUFFIX
  WriteRegStr HKCU "${CLASSES}\${SUFFIX}\OpenWithProgids" NextWordLab.Text ""
!macroend
!macro Withdraw SUFFIX
  DeleteRegValue HKCU "${CLASSES}\${SUFFIX}\OpenWithProgids" NextWordLab.Text
!macroend

Function .onInit
  ${IfNot} ${RunningX64}
    MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File "${APP}\${EXE}" "${APP}\*.txt"
  SetOutPath "$INSTDIR\_internal"
  File /r "${APP}\_internal\*"
  SetCompress off ; weights hardly shrink
  !insertmacro EachModel AddModel
  SetCompress auto
  SetOutPath "$INSTDIR"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Next Word Lab.lnk" "$INSTDIR\${EXE}"

  !insertmacro AddType NextWordLab.Lesson "$(Lesson)"
  !insertmacro AddType NextWordLab.Text "Next Word Lab"
  WriteRegStr HKCU "${CLASSES}\.nextword" "" NextWordLab.Lesson
  !insertmacro EachSuffix Offer
  ${RefreshShellIcons}

  WriteRegStr HKCU "${ENTRY}" DisplayName "Next Word Lab"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\${EXE},0"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
  ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
  WriteRegDWORD HKCU "${ENTRY}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  FindFirst $0 $1 "$INSTDIR\models\*"
  ${DoWhile} $1 != ""
    ${If} $1 != "."
    ${AndIf} $1 != ".."
    ${AndIf} ${FileExists} "$INSTDIR\models\$1\${MARK}"
      RMDir /r "$INSTDIR\models\$1"
    ${EndIf}
    FindNext $0 $1
  ${Loop}
  FindClose $0
  RMDir "$INSTDIR\models"
  Delete "$INSTDIR\LICENSE.txt"
  Delete "$INSTDIR\THIRD-PARTY-LICENCES.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR" ; only if the user left nothing in it
  Delete "$SMPROGRAMS\Next Word Lab.lnk"

  !insertmacro EachSuffix Withdraw
  DeleteRegKey HKCU "${CLASSES}\.nextword"
  DeleteRegKey HKCU "${CLASSES}\NextWordLab.Lesson"
  DeleteRegKey HKCU "${CLASSES}\NextWordLab.Text"
  DeleteRegKey HKCU "${ENTRY}"
  ${RefreshShellIcons}
SectionEnd
