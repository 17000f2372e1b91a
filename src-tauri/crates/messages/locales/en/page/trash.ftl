### Recently deleted

trash_title = { -trash }
trash_line = Nothing here expires. If you bring back a game or a face, the one it replaces comes here.
trash_emptyTitle = No evidence
trash_empty = Whatever you delete, start over or redraw is kept here, and can be brought back.

trash_kinds_alias = Alias
trash_kinds_face = Earlier face
trash_kinds_design = Design
trash_kinds_blueprint = Blueprint
trash_kinds_level = Level
trash_kinds_game = Game in progress
trash_kinds_topic = Followed topic
trash_kinds_plinth = Plinth

trash_show = Show
trash_everything = Everything
trash_bringBack = Bring back
trash_restore = Bring back { $title }
trash_restored = { $title } is back.
trash_open = Open
