## Shared

unit-seconds = { $seconds } s
and-more = { $some } and { $more } more
level-unnamed = Unnamed board
origin-standard-input = standard input
origin-clipboard = the clipboard

chapter-shallows = The shallows
chapter-equals = Among equals
chapter-gates = Gates
chapter-bait = Bait
chapter-detours = Detours that pay
chapter-rocks = Among the rocks
chapter-rooms = Rooms
chapter-rules = The rules, one at a time
chapter-examples = The exercise's examples

## The hunt

reason-nearest = { $cell } is the nearest food, at distance { $distance }.
reason-topmost = { $nearest } fish at distance { $distance }. { $cell } is topmost.
reason-leftmost = { $nearest } fish at distance { $distance }, in one row. { $cell } is leftmost.
reason-topmost-then-leftmost = { $nearest } fish at distance { $distance }. { $topmost } are topmost; { $cell } is leftmost.

ending-no-fish = No fish are left.
ending-nothing-smaller =
    { $left ->
        [one] Nothing smaller is left: the last fish is at least the shark's size.
       *[other] Nothing smaller is left: the last { $left } fish are at least the shark's size.
    }
ending-walled-off =
    { $count ->
        [one] The last smaller fish is walled off: { $cells }.
       *[other] The last { $count } smaller fish are walled off: { $cells }.
    }

## Bad input

fault-missing = There is no such file.
fault-folder = This is a folder. Name a file inside it.
fault-unreadable = This cannot be read: { $why }.
fault-too-many-bytes = This is longer than { $mebibytes } MiB, the limit for one input.
fault-binary = This is a binary file, not text. Save the board as plain text or CSV.
fault-too-large = A side of { $side } is past the limit of { $limit } × { $limit } cells.
fault-too-large-here = A side of { $side } is past the limit here, { $limit } × { $limit } cells. Only `solve` and `convert` take up to { $most } × { $most }.
fault-no-board = No board was found. Board text is a side N, then N rows of N numbers; a level file opens with `Level(`.
fault-several-boards = This holds several boards, and only one can be used here.
fault-no-shark = This board has no shark. Mark its cell with 9 (or with S, in a level file).
fault-two-sharks = This board has two sharks, at { $first } and { $second }. Keep one.
fault-bad-ron = This is not a valid level file: { $why }.
fault-unknown-field = A level has no field `{ $field }`. Did you mean `{ $nearest }`?
fault-newer-version = This was made by a newer version of Baby Shark (format { $version }). Update to open it.
fault-bad-version = `version` must be a whole number, from 1 up.
fault-bad-start-size = `start_size` must be a whole number from { $least } to { $most }, not { $size }.
fault-no-rows = A level needs `rows` with at least one cell, such as rows: ["S . 1"].
fault-ragged-row = Row { $row } has a length of { $cells }, but row 0 has { $expected }. Make all rows the same length.
fault-unknown-symbol = `{ $symbol }` is not a cell. Use . for water, 1 to 8 for a fish, # for rock and S for the shark.
fault-unknown-number = `{ $cell }` is not a cell. Use the digit 0 for water, 1 to 8 for a fish and 9 for the shark.
fault-row-width = This row has { $cells } cells, not { $expected }. Board text is square; for a rectangle, use a RON level file.
fault-missing-rows = This board needs { $side } rows, but has { $found }. Board text is square; for a rectangle, use a RON level file.
fault-extra-row = This row is one too many for a board of side { $side }. Board text is square; for a rectangle, use a RON level file.

trouble-set-aside = { $file } was damaged. It has been kept as { $kept }.
trouble-newer = { $file } was made by a newer version of Baby Shark. It is left as it is, so nothing is saved to it.
trouble-unsaved = { $file } could not be saved: { $why }. What it held before is unchanged.

## The command line

cli-error = error: { $message }
cli-cannot-print = The results cannot be written: { $why }.
cli-type-a-board = Type or paste a board, then press Ctrl+D (on Windows, Ctrl+Z and Enter).
cli-nearly = Did you mean the built-in level { $id }?
cli-no-display = No window can be opened (no display was found), so here is the run as text.
cli-no-library = No window can be opened (the system library { $name } is missing), so here is the run as text.
cli-no-adapter = No window can be opened (no graphics adapter was found), so here is the run as text.
cli-no-gui = This build has no window, so here is the run as text.

cli-bad-seconds = give a number of seconds from 0 to 86400

best-proven = { $seconds } s is the best possible. The greedy shark takes { $greedy } s.
best-unproven = { $seconds } s is the fastest found, but not proven: no route is under { $bound } s. The greedy shark takes { $greedy } s.
best-so-far = { $seconds } s so far; none under { $bound } s

trace-start = { $name }, { $rows } × { $cols }. The shark starts at { $cell }, size { $size }.
trace-meal = It eats the { $fish }.
trace-meal-and-growth = It eats the { $fish } and grows to size { $size }.
trace-total = { $seconds } s in all: { $eaten } eaten, size { $size }.

## The window

app-name = Baby Shark
board-name = Board
level-credit = ({ $author })
level-answer-differs = The answer posted with this board is { $posted }, but the rules give { $seconds }.

mode-home = Home
mode-watch = Watch
mode-watch-blurb = Follow each search, ring by ring.
home-tagline = Eat the nearest smaller fish. Grow.
home-drop-or-paste = Or drop a file here, or paste a board with Ctrl+V.

control-close = Close
control-dismiss = Dismiss messages
control-levels = Levels
control-previous-level = Previous level
control-next-level = Next level
control-open = Open
control-keys = Rules and keys
control-zoom-in = Zoom in
control-zoom-out = Zoom out
control-pan-up = Look up
control-pan-left = Look left
control-pan-right = Look right
control-pan-down = Look down
control-fit = Show the whole board
control-timeline = Timeline
control-play-or-pause = Play or pause
control-to-start = Back to the start
control-to-end = Skip to the end
control-slower = Slower
control-faster = Faster
control-wave = Search wave
control-ring-back = Back one ring
control-ring-forward = On one ring
control-second-back = Back one second
control-second-forward = On one second
control-meal-back = Back one meal
control-meal-forward = On one meal
control-restart = Restart
speed-instant = Instant

key-up = Up
key-left = Left
key-right = Right
key-down = Down
keys-anywhere = Anywhere
keys-view = View
keys-playback = Playback
keys-stepping = Stepping
keys-rules = A step takes one second. The shark eats smaller fish, swims past fish of its own size (dashed frame), and is blocked by rocks and larger fish (solid frame). When it has eaten as many fish as its size, it grows by one.
keys-pointer = The wheel zooms and the middle button pans. In Watch, a right-click takes a fish away. Ctrl+V opens a pasted board. Tab moves between buttons.

stat-size = Size
stat-eaten = Eaten
stat-seconds = Seconds
stat-growth = { $had } of { $needed } towards size { $next }
stat-fish-left = Fish left: { $count }
stat-meals = Meals
stat-no-meals = None yet.
stat-meal = Meal { $number }
stat-grew = size { $size }

cell-shark = The shark, size { $size }
cell-water = Water
cell-rock = Rock
cell-food = Fish of size { $size }: food
cell-passable = Fish of size { $size }: the shark swims past it
cell-blocking = Fish of size { $size }: too large, it blocks the way
cell-distance =
    { $steps ->
        [one] 1 step away
       *[other] { $steps } steps away
    }
cell-unreachable = There is no way here now
cell-closed = The shark cannot enter

watch-searching =
    { $distance ->
        [0] Searching outwards from the shark…
       *[other] No food within distance { $distance }…
    }
watch-over = Over at { $seconds } s. { $why }
watch-taken-away = The fish at { $cell } was taken away. R brings it back.

browser-boards = This text holds { $count } boards
browser-first-boards = The first { $count } boards of this text
browser-board = Board { $number }
files-open-level = Open a level or a board

## Play

mode-play = Play
mode-play-blurb = Outswim the greedy shark.
control-quit = Quit
control-take-over = Take over from here
control-swim-up = Swim up
control-swim-left = Swim left
control-swim-down = Swim down
control-swim-right = Swim right
control-undo = Undo
control-redo = Redo
control-hint = Hint
control-ghost = Ghost
control-first-loss = Back to the first slip
control-replay-mine = Replay mine
control-replay-best = Replay best
keys-steering = Steering

blocked-edge = That is the edge of the board.
blocked-rock = A rock is in the way.
blocked-fish = That fish is size { $fish }, and you are only { $size }.

play-begin = Swim with the arrow keys or WASD, or click a cell.
play-meals-left =
    { $meals ->
        [one] One more meal to go.
       *[other] { $meals } more meals to go.
    }
play-no-way = There is no way to { $cell } now.
play-thinking = Thinking…
play-hint = Eat { $cell } next. From here, the best finish is { $seconds } s.
play-hint-unproven = Eat { $cell } next. From here, the best known finish is { $seconds } s.
play-hinted = { $name }, with a hint
play-ahead = { $fish } fish ahead of the ghost
play-behind = { $fish } fish behind the ghost
play-level = Level with the ghost
play-ghost-done = The ghost was done at { $seconds } s
play-first-loss = Back to the first slip, at { $second } s

medal-finished = Finished
medal-greedy = No slower than the greedy shark
medal-best = The best possible
medal-best-known = The best known
time-yours = Your best
time-yours-hinted = Your best (hinted)
time-greedy = Greedy shark
time-best = Best possible
time-best-known = Best known (unproven)
time-searching = Best so far…
plot-title = Meals by second:
plot-you = you
plot-best = best
plot-greedy = greedy
replay-mine = Replay of your route: { $seconds } s.
replay-best = Replay of the best route: { $seconds } s.
replay-best-known = Replay of the best route known: { $seconds } s.

## Design

mode-design = Design
mode-design-blurb = Draw a level of your own.
control-edit = Edit this level
control-try-playing = Play it
control-try-watching = Watch it
control-save = Save
control-save-as = Save as
control-new = New level
control-copy = Copy the selection
control-cut = Cut the selection
control-copy-ron = Copy as RON
control-copy-text = Copy as board text
control-generate = This seed
control-generate-another = New seed
control-trickier = Make it trickier
control-select-all = Select all
control-erase = Erase
control-clear = Clear the board
control-flip-across = Flip left to right
control-flip-down = Flip top to bottom
control-rotate = Rotate
keys-brushes = Brushes
keys-tools = Tools
keys-cursor = Cursor
keys-history = History
keys-resizing = Size
brush-fish-1 = Fish 1
brush-fish-2 = Fish 2
brush-fish-3 = Fish 3
brush-fish-4 = Fish 4
brush-fish-5 = Fish 5
brush-fish-6 = Fish 6
brush-fish-7 = Fish 7
brush-fish-8 = Fish 8
brush-shark = Shark
brush-rock = Rock
brush-water = Water
tool-pencil = Pencil
tool-line = Line
tool-rectangle = Rectangle
tool-fill = Fill
tool-select = Select and move
tool-mirror-across = Mirror left and right
tool-mirror-down = Mirror top and bottom
tool-press = Use the tool at the cursor
cursor-up = Move up
cursor-drag-up = Drag up
cursor-left = Move left
cursor-drag-left = Drag left
cursor-right = Move right
cursor-drag-right = Drag right
cursor-down = Move down
cursor-drag-down = Drag down
resize-add-top = Add at the top
resize-trim-top = Trim the top
resize-add-left = Add at the left
resize-trim-left = Trim the left
resize-add-right = Add at the right
resize-trim-right = Trim the right
resize-add-bottom = Add at the bottom
resize-trim-bottom = Trim the bottom

edit-mirror = Mirror
edit-tab-level = Level
edit-tab-generate = Generate
edit-tab-share = Share
edit-no-file = No file yet
edit-unsaved = { $file } · unsaved
edit-saved = Saved as { $file }
edit-copied = Copied to the clipboard.
edit-needs-shark = The level needs a shark. Pick it with 9 and click a cell.
edit-needs-shark-to-save = The level needs a shark before it can be saved. Until then the draft is kept for recovery.
edit-paste-tip = Ctrl+V pastes a level or a board in either form.
edit-tip-shark = Click a cell to place the shark, then pick a fish.
edit-tip-draw = { $cell } Drag to draw; right-click erases.
edit-tip-selection = Drag it to move it. Ctrl+C copies, Ctrl+V pastes.
edit-trickier = The greedy shark now loses { $seconds } s more.
edit-no-trickier = No small change made it trickier.

form-name = Name
form-author = Author
form-notes = Notes
form-start-size = Start size
form-rows = Rows
form-columns = Columns
form-resize-tip = The + and − around the board resize it from that edge.
form-side = Side
form-fish = Fish
form-rocks = Rocks
form-seed = Seed
form-beatable = The greedy shark must lose
layout-open = Open
layout-rooms = Rooms
layout-maze = Maze

answers-greedy = Greedy seconds
answers-best = Best seconds
answers-unbeatable = The greedy shark cannot lose.
answers-searching = Looking for a faster route…
answers-unbeaten = No faster route was found.
answers-beatable = Beatable by { $seconds } s.
answers-beatable-at-least = Beatable by at least { $seconds } s.
answers-never-eaten =
    { $count ->
        [0] Every fish gets eaten.
       *[other] { $count } fish can never be eaten (ringed).
    }
answers-classic = A classic board.
answers-not-classic = Not classic: { $what }.
addition-rectangle = a rectangle
addition-rocks = rocks
addition-start-size = a start size other than 2
addition-side = a side outside 2 to 20
addition-large-fish = fish over size 6

ask-unsaved-title = Save your level first?
ask-unsaved = The level in Design has changes that are not saved.
ask-overwrite-title = Save over this file?
ask-changed = { $file } has changed on disk since it was opened. Saving over it loses those changes.
ask-comments = { $file } has comments. Saving over it loses them.
ask-recover-title = Recover unsaved work?
ask-recover = “{ $name }” ({ $rows } × { $cols }) had unsaved changes when Baby Shark last stopped.
answer-save = Save
answer-discard = Discard
answer-keep-working = Keep working on it
answer-save-elsewhere = Save elsewhere
answer-overwrite = Save over it
answer-cancel = Cancel
answer-recover = Recover
answer-later = Later

files-save-level = Save the level
browser-mine = My levels
browser-recent = Recent files
browser-endless = Endless: a new level every time
endless-easy = Easy
endless-medium = Medium
endless-hard = Hard

convert-not-text = Board text cannot hold { $what }. Use RON for this level.
convert-several = A level file holds one board, and this input has several.
generate-crowded = This board has room for only { $room } fish and rocks together. Ask for fewer, or for a larger board.
generate-none-beatable = No level was found on which the greedy shark loses. Try another seed, or another number of fish.
generate-too-large = --beatable works on boards up to { $limit } × { $limit }.
generate-seed = Made with --seed { $seed }
