; Windows reads only the last extension of "vase.caper.json". Caper joins the "Open with" list for
; .json, and leaves its default program alone.

!macro NSIS_HOOK_POSTINSTALL
  WriteRegStr SHCTX "Software\Classes\.json\OpenWithProgids" "CaperFile" ""
!macroend

!macro NSIS_HOOK_POSTUNINSTALL
  DeleteRegValue SHCTX "Software\Classes\.json\OpenWithProgids" "CaperFile"
!macroend
