; Windows reads only the last extension of "vase.caper.json". Caper joins the "Open with" list for
; .json, and leaves its default program alone. It also takes caper: links.

!macro NSIS_HOOK_POSTINSTALL
  WriteRegStr SHCTX "Software\Classes\.json\OpenWithProgids" "CaperFile" ""
  WriteRegStr SHCTX "Software\Classes\caper" "" "URL:Caper link"
  WriteRegStr SHCTX "Software\Classes\caper" "URL Protocol" ""
  WriteRegStr SHCTX "Software\Classes\caper\shell\open\command" "" '"$INSTDIR\${MAINBINARYNAME}.exe" "%1"'
!macroend

!macro NSIS_HOOK_POSTUNINSTALL
  DeleteRegValue SHCTX "Software\Classes\.json\OpenWithProgids" "CaperFile"
  DeleteRegKey SHCTX "Software\Classes\caper"
!macroend
