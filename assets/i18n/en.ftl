## Shared

unit-seconds = { $seconds } s
unit-score = { $fish } fish, { $seconds } s
and-more = { $some } and { $more } more
level-unnamed = Unnamed board
origin-standard-input = standard input
origin-clipboard = the clipboard
origin-code = the code
origin-link = the link
link-unknown = Nothing has the address “#{ $link }”. If it was a long link, copy the whole of it.

chapter-shallows = The shallows
chapter-ruins = The ruins
chapter-rapids = The rapids
chapter-kelp = The kelp forest
chapter-dusk = A rival at dusk
chapter-meadow = The seagrass meadow
chapter-wreck = The wreck
chapter-ice = Under the ice
chapter-vents = The hot vents
chapter-abyss = The deep
chapter-open-water = More open water
chapter-long-swims = Long swims
chapter-rules = The rules, one at a time
chapter-examples = The exercise's examples

## The hunt

reason-nearest = { $cell } is the nearest food, at distance { $distance }.
reason-topmost = { $nearest } fish at distance { $distance }. { $cell } is topmost.
reason-leftmost = { $nearest } fish at distance { $distance }, in one row. { $cell } is leftmost.
reason-topmost-then-leftmost = { $nearest } fish at distance { $distance }. { $topmost } are topmost; { $cell } is leftmost.
reason-met-first = It meets { $cell } first. That is wrong: { $right } is as near, and the rules take that one.
reason-long-way = It takes { $cell }, by a way of { $distance } steps. That is wrong: the rules take { $right }, at distance { $shortest }.

ending-no-fish = No fish are left.
ending-never-had-fish = There are no fish on this board.
ending-all-eaten = Every fish has been eaten.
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
fault-binary = This is a binary file, or text whose encoding cannot be told, such as UTF-16 with no mark. Save it as plain text or CSV, and choose UTF-8 as its encoding.
fault-too-large = A side of { $side } is past the limit of { $limit } × { $limit } cells.
fault-too-large-here = A side of { $side } is past the limit here, { $limit } × { $limit } cells. Only `solve` and `convert` take up to { $most } × { $most }.
fault-no-board = No board was found. Board text is a side N, then N rows of N numbers; a level opens with `Level(`, and a code with `shark1-`.
fault-several-boards = This holds several boards, and only one can be used here.
fault-no-shark = This board has no shark. Mark its cell with 9 (or with S, in a level file).
fault-two-sharks = This board has two sharks, at { $first } and { $second }. Keep one.
fault-two-rivals = This board has two rivals, at { $first } and { $second }. Keep one.
fault-rival-with-shepherd = A shepherd level cannot have a rival. Remove the one at { $cell }, or set `shepherd` to 0.
fault-bad-ron = This is not a valid level file: { $why }.
fault-unknown-field = There is no field `{ $field }` here. Did you mean `{ $nearest }`?
fault-newer-version = This was made by a newer version of Baby Shark (format { $version }). Update to open it.
fault-bad-version = `version` must be a whole number, from 1 up.
fault-bad-start-size = `start_size` must be a whole number from { $least } to { $most }, not { $size }.
fault-bad-shepherd = `shepherd` must be a whole number from 0 to { $most }, not { $rocks }.
fault-needs-newer-version = `{ $what }` is not part of version 1. Write `version: 2` in this level.
fault-no-rows = A level needs `rows` with at least one cell, such as rows: ["S . 1"].
fault-stray-start-size = This gives a start size, but not inside a level that can be read. Copy the whole level, from `Level(` to its last bracket.
fault-empty-pack = A pack needs `levels` with at least one level.
fault-too-many-levels = A pack holds at most { $most } levels.
fault-cut-code = This code is cut short. Copy the whole of it: it is one word, with no space or line break.
fault-mistyped-code = This code is mistyped or damaged. Copy it again, with its capitals as they are.
fault-code-too-large = This code unpacks to more than { $mebibytes } MiB, the limit for one input.
fault-route-letter = `{ $letter }` is not a step. A route is made of the letters U, D, L and R.
fault-route-blocked = The route cannot be swum: step { $step } is blocked.
fault-route-rock = `{ $word }` is not a cell. On a shepherd level the route is the rocks, each as ROW,COL with spaces between: "0,4 2,1".
fault-rock-not-on-water = A rock cannot go on { $cell }, which is not empty water.
fault-too-many-rocks = That is too many rocks: this level allows { $allowed }.
fault-route-wrong-kind = A shepherd level takes rocks, and any other level takes steps.
fault-route-unfinished = The route does not finish the level: it stops with food still in reach.
fault-ragged-row = Row { $row } has a length of { $cells }, but row 0 has { $expected }. Make all rows the same length.
fault-unknown-symbol = `{ $symbol }` is not a cell. Use . for water, 1 to 8 for a fish, # for rock, S for the shark, R for a rival, b to f for an arch and ^ v < > for a current.
fault-unknown-number = `{ $cell }` is not a cell. Use the digit 0 for water, 1 to 8 for a fish and 9 for the shark.
fault-row-width = This row has a length of { $cells }, not { $expected }. Board text is square; for a rectangle, use a RON level file.
fault-missing-rows = This board needs { $side } rows, but has { $found }. Board text is square; for a rectangle, use a RON level file.
fault-extra-row = This row is one too many for a board of side { $side }. Board text is square; for a rectangle, use a RON level file.
fault-empty-cell = With their empty cells as water, these rows make no square board. Write 0 for water, or put the side on a line above them.
fault-two-readings = This can be read as two different boards, of { $first } × { $first } and { $second } × { $second }. To settle it, write 0 for water, and put the side on a line above the rows.
fault-unreadable-board = This looks like a board, but cannot be read as one. Give each row a line of its own, with nothing but its numbers.
fault-abridged-board = This board was printed with `...` in place of some cells. Print it in full, or save it to a file.

trouble-set-aside = { $file } was damaged. It has been kept as { $kept }.
trouble-newer = { $file } was made by a newer version of Baby Shark. It is left as it is, so nothing is saved to it.
trouble-too-large = { $file } was not saved: it would be longer than { $mebibytes } MiB, and could not be opened again.
trouble-unsaved = { $file } could not be saved: { $why }. What it held before is unchanged.
trouble-storage-full = This browser's storage is full, so nothing new is kept. You can go on, and Settings can save it all as a backup file.
trouble-storage-forbidden = This browser does not let the game store anything. You can go on, and Settings can save it all as a backup file.
trouble-no-downloads = Nothing was downloaded: this app's browser cannot save files.
storage-at-risk = This browser may erase your levels and medals. A backup keeps them safe.
storage-at-risk-install = This browser may erase your levels and medals. Install the game or save a backup to keep them safe.
storage-at-risk-iphone = Safari erases your levels and medals after a week without a visit. To keep them, save a backup, choose Share and then Add to Home Screen, and open the backup there.
storage-install = Install
trouble-work-failed = Something went wrong in the background, and that work was given up: { $why }

## The command line

cli-error = error: { $message }
cli-cannot-print = The results cannot be written: { $why }.
cli-type-a-board = Type or paste a board, then press Ctrl+D (on Windows, Ctrl+Z and Enter).
cli-nearly = Did you mean the built-in level { $id }?
cli-see-levels = `baby-shark levels` lists the built-in levels.
cli-no-display = No window can be opened (no display was found), so here is the run as text.
cli-no-library = No window can be opened (the system library { $name } is missing), so here is the run as text.
cli-no-adapter = No window can be opened (no graphics adapter was found), so here is the run as text.
cli-no-gui = This build has no window, so here is the run as text.

cli-bad-seconds = give a number of seconds from 0 to 86400

best-proven = { $seconds } s is the best possible. The greedy shark takes { $greedy } s.
best-unproven = { $seconds } s is the fastest found, but not proven: no route is under { $bound } s. The greedy shark takes { $greedy } s.
best-so-far = { $seconds } s so far; none under { $bound } s
solve-eating = The shark is still eating
best-fish-proven = { $eaten } eaten in { $seconds } s is the best possible. The greedy shark eats { $greedy_eaten } in { $greedy } s.
best-fish-unproven = { $eaten } eaten in { $seconds } s is the best found, but not proven: no route eats more than { $most }, and none eats { $eaten } in under { $bound } s. The greedy shark eats { $greedy_eaten } in { $greedy } s.
best-fish-so-far = { $eaten } eaten in { $seconds } s so far; { $most } at most
best-rocks = Rocks: { $cells }
best-no-rocks = It takes no rocks.

trace-start = { $name }, { $rows } × { $cols }. The shark starts at { $cell }, size { $size }.
trace-rival-start = The rival starts at { $cell }.
trace-shepherd = This is the run with no rocks placed. The level allows { $allowed }.
trace-rival-meal = The rival eats the { $fish } at { $cell }.
trace-rival-meal-and-growth = The rival eats the { $fish } at { $cell } and grows to size { $size }.
trace-meal = It eats the { $fish }.
trace-meal-and-growth = It eats the { $fish } and grows to size { $size }.
trace-total = { $seconds } s in all: { $eaten } eaten, size { $size }.
trace-cost = Pushes: { $pushes }.
trace-total-cost = { $search }: { $pushes } pushes, with at most { $peak } queued at once.
cli-bad-search = A search is rings, priority-queue, first-found, mark-on-pop or stack.
cli-bad-meals = Meals are up to 1,000 cells, written as "0,4 2,1".
cli-bad-order = An order is the letters U, L, R and D, once each.
cli-order-needs-first-found = Only --search first-found has an order to choose.

## The searches

search-rings = Ring by ring
search-rings-shows = Correct. Finish the ring, then take the least (row, col).
search-priority-queue = Priority queue
search-priority-queue-shows = Correct. The heap pops by (distance, row, col), so the first food popped is the prey.
search-first-found = First found
search-first-found-shows = Wrong. A plain queue does not meet a ring from the top, in any order of directions.
search-mark-on-pop = Marked on pop
search-mark-on-pop-shows = Too slow. The answers are right, but a cell is queued once for every way to it.
search-stack = Stack
search-stack-shows = Wrong. The newest cell is popped first, so many cells are first reached the long way round.
search-stack-too-slow = A stack searches the whole board for each meal, so it is shown only on boards of up to { $side } × { $side }.
search-order = { $first }{ $second }{ $third }{ $fourth }
initial-up = U
initial-left = L
initial-right = R
initial-down = D
operation-start = Push the shark's own cell, { $cell }, at distance { $distance }.
operation-pop = Pop { $cell }, at distance { $distance }.
operation-pop-and-mark = Pop { $cell }, at distance { $distance }, and only now mark it.
operation-looking = Looking { $way }: { $what }
operation-push = mark { $cell }, and push it at distance { $distance }.
operation-push-unmarked = push { $cell } at distance { $distance }, with no mark.
operation-push-again = { $cell } is queued but not marked, so it is pushed again at distance { $distance }.
operation-end-ring =
    { $food ->
        [0] The queue is now the ring at distance { $distance }. It has no food.
       *[other] The queue is now the ring at distance { $distance }. Its food: { $food } fish.
    }
operation-skip = The rest is too long to show, so it is counted: { $pushes } pushes in all.
operation-choose = The prey is { $cell }, at distance { $distance }.
operation-run-dry = No cell is left to pop, and no food was found.
refused-visited = { $cell } is visited already.
refused-edge = that is off the board.
refused-rock = { $cell } is a rock.
refused-fish = the fish at { $cell } is larger than the shark.
refused-arch = the arch at { $cell } is too narrow.
refused-in-current = the current does not let it out to { $cell }.
refused-against-current = the current at { $cell } runs against it.
algorithm-close = Hide the algorithm
algorithm-order = Order of directions
algorithm-compare = Second search
algorithm-alone = Run another beside it…
algorithm-beside = Beside: { $search }
algorithm-whole-run = { $search }, whole run: { $seconds } s, { $pushes } pushes, peak { $peak }
algorithm-growth = Cost
algorithm-copy = Copy the whole program
queue-plain = Queue, front first
queue-heap = Heap, least first
queue-stack = Stack, newest first
queue-as-pushed = Waiting, in the order that they were pushed
queue-distance = dist { $distance }
queue-figures = This search: pushes { $pushes }, peak { $peak }
queue-empty = Empty
queue-counted = Too long to keep, so it was counted
queue-swimming = The shark swims to its prey
growth-title = Pushes in one search of an empty board from a corner, by its side. The scale is logarithmic.
growth-at = At { $side } × { $side }:

## The window

app-name = Baby Shark
board-name = Board
level-credit = ({ $author })
level-answer-differs = The answer posted with this board is { $posted }, but the rules give { $seconds }.

mode-home = Home
mode-watch = Watch
mode-watch-blurb = Follow each search, ring by ring.
home-tagline = Greedy always takes the nearest fish.
    Can you outwit him?
control-menu = Menu
control-resume = Resume
home-continue = Continue
home-daily-streak = Today · streak { $days }
home-drop-or-paste = Or drop a file here, or paste a board or a code with { $ctrl }+V.

control-close = Close
control-dismiss = Dismiss messages
control-levels = Levels
control-previous-level = Previous level
control-next-level = Next level
control-open = Open
control-paste = Paste
control-more = More
paste-how = Paste or type a board, a level, a code or a link.
paste-open = Open it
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
control-operation-back = Back one line of code
control-operation-forward = On one line of code
control-pop-back = Back one pop
control-pop-forward = On one pop
control-algorithm = Show the algorithm
control-heat-map = Heat map
control-second-back = Back one second
control-second-forward = On one second
control-meal-back = Back one meal
control-meal-forward = On one meal
control-step-back = Back one step
control-step-forward = On one step
control-step-size = Size of a step
step-by-line = By line
step-by-pop = By pop
step-by-ring = By ring
step-by-second = By second
step-by-meal = By meal
step-by-level = By level
control-present = Present
control-stop-presenting = Stop presenting
present-how = PageDown and PageUp step. Escape ends the presentation.
slide-title = { $number } of { $count }: { $name }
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
keys-operations = In the algorithm view
keys-rules = A step takes one second. The shark eats smaller fish, swims past fish of its own size (square tag), and is blocked by rocks and larger fish (spiky tag). When it has eaten as many fish as its size, it grows by one. The greedy shark always goes for the nearest food; of those the topmost, and then the leftmost.
keys-pieces = An arch lets a shark through up to the size on it. A current is left only along its arrow, and cannot be entered against it. The rival is a greedy shark that moves after you each second. On a shepherd level you place rocks, and the greedy shark swims. More fish is better, and then fewer seconds.
keys-pointer = The wheel zooms and the middle button pans. In Watch, a right-click takes a fish away. { $ctrl }+V opens a pasted board. Tab moves between buttons, and Escape goes back to the board.
keys-fingers = Tap a cell to swim there, or swipe to take one step. Two fingers zoom and move the board. In Watch, a tap tells what a cell holds, and can take its fish away.

stat-size = Size
stat-eaten = Eaten
stat-seconds = Seconds
stat-growth = { $had } of { $needed } towards size { $next }
stat-rival = Rival: size { $size }, { $eaten } eaten, grows in { $more }
stat-fish-left = Fish left: { $count }
stat-meals = Meals
stat-medals = { $medal }: { $count }
stat-no-meals = None yet.
stat-meal = Meal { $number }
stat-meal-told = { $meal }: size { $fish } at { $cell }, { $seconds } s
stat-grew = size { $size }

cell-shark = The shark, size { $size }
cell-water = Water
cell-rock = Rock
cell-placed-rock = A rock that you placed
cell-arch = Arch for sizes up to { $most }: the shark fits through
cell-arch-shut = Arch for sizes up to { $most }: the shark is too large
cell-current = Current, running { $way }
way-up = up
way-left = left
way-right = right
way-down = down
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
cell-any-fish = Fish of size { $size }
cell-any-arch = Arch for sizes up to { $most }
control-explore = Explore the cells with the arrow keys
summary-board =
    { $rows ->
        [one] One row
       *[other] { $rows } rows
    } and { $cols ->
        [one] one column
       *[other] { $cols } columns
    }, counted from 0. The shark is size { $size }, at { $cell }.
summary-fish = Fish: { $list }.
summary-one-fish = size { $size } at { $cell }
step-ate =
    { $fish ->
        [8] Ate an 8.
       *[other] Ate a { $fish }.
    }
step-grew = Size { $size }.
step-rival-ate = The rival ate the fish at { $cell }.
step-at = At { $cell }.
step-rival-at = The rival is at { $cell }.
side-up = above
side-left = to the left
side-right = to the right
side-down = below
beside-rock = Rock { $side }.
beside-arch = Arch { $side }, for sizes up to { $most }.
beside-arch-shut = Arch { $side }, too small.
beside-current = Current { $side }, running { $way }.
beside-food = Fish { $size } { $side }, food.
beside-passable = Fish { $size } { $side }, the same size.
beside-blocking = Fish { $size } { $side }, too large.
hint-way = The way to { $cell }: { $steps }.
hint-cell = That is { $cell }.

watch-searching =
    { $distance ->
        [0] Searching outwards from the shark…
       *[other] No food within distance { $distance }…
    }
watch-over = Over at { $seconds } s. { $why }
watch-taken-away = The fish at { $cell } was taken away. Restart brings it back.
watch-take-away = Take it away

browser-boards = This text holds { $count } boards
browser-first-boards = The first { $count } boards of this text
browser-board = Board { $number }
files-open-level = Open a level, a pack or a board

## Play

mode-play = Play
control-quit = Quit
control-hide = Hide
control-take-over = Take over from here
control-swim-up = Swim up
control-swim-left = Swim left
control-swim-down = Swim down
control-swim-right = Swim right
control-undo = Undo
control-redo = Redo
control-hint = Hint
control-ghost = Show or hide the race
control-hide-race = Hide the race
control-show-race = Show the race
control-first-loss = Back to my mistake
play-show-me = Show me
map-story = Mother is waiting at the bottom of the sea.
control-replay-mine = Replay mine
control-replay-best = Replay best
keys-steering = Steering

blocked-edge = That is the edge of the board.
blocked-rock = A rock is in the way.
blocked-fish = That fish is size { $fish }, and you are only { $size }.
blocked-arch = That arch is for sizes up to { $most }, and you are { $size }.
blocked-in-current = This current only lets you go { $way }.
blocked-against-current = You cannot swim against a current.
blocked-over = The run is over: no food is in reach.

play-begin = Swim with the arrow keys or WASD, or click a cell.
play-begin-by-touch = Tap a cell to swim there, or swipe for one step.
times-challenge = To beat
play-thinking = Thinking…
play-place = { $name } · { $number }
play-place-hard = { $name } · Hard
play-challenge = Beat { $score }. The pale shark swims the route that you were sent.
play-no-way = There is no way there now.
play-place-rocks = Pick a cell for a rock. The line shows where Greedy will swim.
play-rocks = Rocks
play-rocks-left = Rocks left: { $left }
play-best-shown = The best route is in gold. Pick any cell to put it away.
play-one-second = +1 s
play-grew = Size { $size }!
play-next = Next
play-back-to-design = Back to Design
play-rock-needs-water = A rock goes on empty water.
play-move-rocks = Move the rocks
play-hint = { $tip } From here, the best finish is { $score }.
play-hint-unproven = { $tip } From here, the best known finish is { $score }.
play-tip-swim = Follow the gold dots.
play-tip-place = Put a rock in the ring.
play-tip-lift = Take the ringed rock back.
play-tip-no-more = No more fish can be had.
play-tip-release = Now let him swim.
verdict-no-rocks = Greedy needs your rocks
play-slip-time = You went { $way } from here, and that cost time. Another step is faster.
play-slip-fish = You went { $way } from here, and that lost a fish for good. Try another step.
control-show-best = Show the best route
control-place-rock = Place or take a rock
control-release = Go, Greedy!
play-place-a-rock = Place a rock
keys-herding = On a shepherd level
verdict-perfect = Perfect!
verdict-best-known = The best known!
verdict-outwitted = You beat Greedy!
verdict-herded = Well herded!
verdict-finished = All eaten!
verdict-no-help = The rocks did not help
verdict-greedy-was-faster = Greedy was faster
verdict-not-faster = No faster than Greedy
verdict-greedy-shark = Greedy
verdict-greedy-alone = Greedy by himself
verdict-sent-route = the route that you were sent
verdict-unbeatable = Nobody could do it faster.
verdict-same = The same as { $who }.
verdict-faster = { $by } s faster than { $who }.
verdict-slower = { $by } s slower than { $who }.
verdict-more-fish = { $by } more fish than { $who }.
verdict-fewer-fish = { $by } fewer fish than { $who }.
verdict-fish-missed = You can get { $fish } more.
verdict-seconds-missed = It can be done { $seconds } s sooner.
map-hard-level = Hard: { $name }
endless-place = Endless · { $difficulty }
daily-copy = Copy my result
daily-copied = Copied, to paste into a chat. Days in a row: { $days }
daily-scores = { $own } (Greedy: { $greedy })
daily-streak = { $days } days in a row
play-hinted = { $score }, with a hint
race-greedy = Greedy
race-rival = The rival
race-friend = Your friend
race-you-lead = You are ahead
race-other-leads = { $who } is ahead
race-level = Neck and neck
intro-steps = This is you. Each step takes one second. Eat every smaller fish as quickly as you can!
intro-greedy = Meet Greedy. He always swims for the nearest fish. He only races you, and cannot touch your fish.
intro-shepherd = This time Greedy needs your help. He swims by himself, so steer him with rocks to more fish, or sooner.
intro-rival = A rival! She moves after each of your steps, along the red dots, and what she eats is gone.
intro-arch = An arch lets you through up to the size on it. Grow past that, and it shuts.
intro-current = A current runs one way. You leave it along its arrow, and cannot swim against it.
intro-equal-fish = This fish is your size, so you can only swim past it. Eat { $meals } fish to grow, then come back for it.
intro-larger-fish = A larger fish blocks your way, until you have grown to its size.
target-fish = Eat { $fish } fish
target-in-time = { $fish } fish in { $seconds } s
target-unproven = Gold goes by the best route known. A better one may exist.
cause-outgrown-arch =
    { $who ->
        [greedy] Greedy has grown too big for the arch
       *[you] You have grown too big for the arch
    }
cause-narrow-arch = The arch is too narrow
cause-current = The current lets nobody back
cause-larger-fish = A larger fish blocks the way
cause-placed-rock = Your rock has shut the way
cause-walls = The last fish is walled off
cause-nothing-smaller = The fish that are left are too big
cause-rival-ate-the-last = The rival got the last fish
cause-rival-ate-some = The rival ate too many

medal-finished = Bronze
medal-greedy = Silver
medal-best = Gold
times-yours = Your best
times-yours-hinted = Your best (hinted)
times-greedy = Greedy shark
times-best = Best possible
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
control-save-copy = Save as a new level
control-save-to-file = Save to a file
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
control-duplicate = Duplicate the selection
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
brush-arch = Arch
brush-current = Current
brush-rival = Rival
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
edit-tab-draw = Draw
edit-tab-level = Level
edit-tab-generate = Generate
edit-tab-file = File
edit-tab-pack = Pack
edit-never-saved = Not saved yet
edit-in-library = { $name }, in { $place }
edit-unsaved = { $place } · unsaved
edit-details = Rename, move or delete
edit-downloaded = Downloaded as { $file }
edit-recovered = Your unsaved level is back in Design.
edit-saved = Saved as { $file }
edit-copied = Copied to the clipboard.
edit-not-copied = Nothing was copied: the clipboard could not be reached.
edit-needs-shark = The level needs a shark. Place one with its brush.
edit-needs-shark-to-save = The level needs a shark before it can be saved. Until then it is kept as a draft.
edit-paste-tip = { $ctrl }+V opens a pasted level or board as a new level.
edit-tip-shark = Place the shark with its brush, then pick a fish.
edit-tip-draw = { $cell } Drag to draw; right-click erases.
edit-tip-selection = Drag it to move it. { $ctrl }+C copies, { $ctrl }+V pastes.
edit-tip-draw-by-touch = Drag to draw. Water erases, and two fingers zoom.
edit-tip-selection-by-touch = Drag it to move it.
edit-tip-answers = Greedy { $greedy }. Best { $best }.
edit-trickier = The greedy shark now loses { $seconds } s more.
edit-trickier-by-fish = The greedy shark now misses { $fish } more fish.
edit-tip-arch = Pick the arch again for the next size.
edit-tip-current = Pick the current again to turn it.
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
form-arches = Arches
form-currents = Currents
form-shepherd-rocks = Shepherd
form-shepherd = Rocks to place instead of steering
form-steered = None
form-beatable = The greedy shark must lose
layout-open = Open
layout-rooms = Rooms
layout-maze = Maze

answers-greedy = Greedy seconds
answers-best = Best seconds
answers-best-found = Best found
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
answers-classic = A classic board: the original exercise allows it.
answers-more-fish = The greedy shark misses { $fish } fish.
answers-left-by-best =
    { $count ->
        [0] No fish is left on the board.
       *[other] The best route leaves { $count } fish (ringed).
    }
answers-thought = { $rating }: { $reason }
answers-one-order = Only one order of meals is best.
answers-several-orders = Several orders of meals are best.
answers-one-placing = Only one placing of rocks is best.
answers-several-placings = Several placings of rocks are best.
answers-idle =
    { $count ->
        [0] Every piece makes a difference.
        [one] 1 piece changes nothing (crossed).
       *[other] { $count } pieces change nothing (crossed).
    }
answers-route = The route on the board
answers-route-best = Best
answers-route-greedy = Greedy
answers-route-none = Neither
answers-for-teachers = Notes for teachers
answers-not-classic = Not classic: { $what }.
addition-rectangle = a rectangle
addition-rocks = rocks
addition-arches = arches
addition-currents = currents
addition-rival = a rival
addition-shepherd = a shepherd
addition-start-size = a start size other than 2
addition-side = a side outside 2 to 20
addition-large-fish = fish over size 6

ask-unsaved-title = Save your level first?
ask-unsaved = “{ $name }” has changes that are not saved.
ask-overwrite-title = Save over this file?
ask-changed = { $file } has changed on disk since it was opened. Saving over it loses those changes.
ask-comments = { $file } has comments. Saving over it loses them.
ask-holds-another = { $file } holds another level, “{ $name }”. Saving over it loses that level.
ask-version-title = Keep both, or replace?
ask-level-version = You already have a level called “{ $name }”. If you replace it, it goes to the bin.
ask-pack-version =
    You already have a version of this pack, “{ $name }”.
    Levels in yours: { $own }
    Levels in the new one: { $new }, of which { $same } unchanged
    If you replace yours, it goes to the bin. Unchanged boards keep their medals.
ask-backup-versions = This backup has other versions of { $names }. If you replace yours, they go to the bin, and unchanged boards keep their medals.
ask-version-yours = The one you have
ask-version-new = The new one
ask-discard-title = Discard this draft?
ask-discard = “{ $name }” was never saved, so it cannot be brought back.
ask-empty-bin-title = Empty the bin?
ask-empty-bin =
    { $count ->
        [one] What is in the bin will be gone for good.
       *[other] The { $count } things in the bin will be gone for good.
    }
ask-unstored-title = Quit with something unsaved?
ask-unstored = Your latest progress, packs or settings could not be saved. Make room on the disk and try again, or they will be lost.
ask-exporting-title = Finish the picture first?
ask-exporting = { $file } is still being drawn.
answer-save = Save
answer-discard = Discard
answer-keep-working = Keep working on it
answer-save-elsewhere = Save elsewhere
answer-overwrite = Save over it
answer-keep-both = Keep both
answer-replace = Replace mine
answer-only-open = Just open it
answer-share-without = Share without them
answer-cancel = Cancel
answer-try-again = Try again
answer-quit-anyway = Quit anyway
answer-finish-first = Finish, then quit

files-save-level = Save the level
browser-mine = My levels
browser-map = The map
browser-others = More levels
browser-own = Mine
control-daily = Today's level
map-mother-waits = Mother is waiting for you to come the whole way.
map-mother-found = Home with mother
milestone-chapter = { $name }: complete!
milestone-swim-on = Swim on
milestone-ending = Mother!
milestone-ending-story = When there is nothing left to eat, a baby shark calls for its mother. You have outwitted Greedy from the shallows to the bottom of the sea, and here she is.
milestone-golds-left =
    { $count ->
        [0] Every level is gold. Nobody can do better.
        [one] One gold medal is still out there, and there is a new level every day.
       *[other] { $count } gold medals are still out there, and there is a new level every day.
    }
milestone-to-the-map = Back to the map
browser-recent = Other files
browser-endless = Endless: a new level every time
endless-easy = Easy
endless-medium = Medium
endless-hard = Hard
endless-dealing = Making a level…

convert-not-text = Board text cannot hold { $what }. Use RON for this level.
convert-text-as-ron = A file that ends in .ron is read as a level file, so it cannot hold board text. Use another name, such as one in .txt.
convert-several = A level file holds one board, and this input has several. `baby-shark pack` puts them in one file.
generate-crowded = This board has room for only { $room } fish and rocks together. Ask for fewer, or for a larger board.
generate-no-room = The fish and rocks leave room for only { $room } more: arches, currents, the rival and the shepherd's rocks together. Ask for fewer, or for a larger board.
generate-rival-with-shepherd = A level cannot have both a rival and a shepherd. Leave one of them out.
generate-shepherd-too-large = A shepherd can have { $most } rocks at most.
generate-none-beatable = No level was found on which the greedy shark loses. Try another seed, or another number of fish.
generate-too-large = --beatable works on boards up to { $limit } × { $limit }.
generate-seed = Made with --seed { $seed }
level-daily = Daily { $day }
level-endless = No. { $number }
thought-none = Very easy
thought-little = Easy
thought-some = Tricky
thought-much = Hard
thought-deep = Fiendish
thought-why-none = the greedy shark's way is the best.
thought-why-one-meal = you must look one meal ahead.
thought-why-two-meals = you must look two meals ahead.
thought-why-three-meals = you must look three meals ahead.
thought-why-more-meals = looking three meals ahead is not enough.
thought-why-one-rock = one rock is enough.
thought-why-rock-by-rock = it takes several rocks, and each one helps.
thought-why-rocks-together = the rocks help only together.
thought-why-one-placing = three rocks help only together, in one placing.

## Learn

mistake-start-left-on-board = Leaves the 9 at the start
symptom-start-left-on-board = The cell where the shark began blocks its way, and from size 10 counts as food.
advice-start-left-on-board = Most often the 9 is still there: set it to 0 once you have read the shark's position.
mistake-eats-itself = Eats itself from size 10
symptom-eats-itself = It never finishes once the shark reaches size 10.
advice-eats-itself = Most often the 9 moves along with the shark, and is then the nearest smaller fish: keep the 9 off the board.
mistake-trail-of-walls = Leaves a trail of walls
symptom-trail-of-walls = Every cell where the shark ate blocks its later searches.
advice-trail-of-walls = Most often a 9 is left there: write 0 to an eaten cell.
mistake-direction-order = Takes the first fish it meets
symptom-direction-order = Of the nearest fish, it eats the one that a search meets first ({ $detail } order), which need not be the topmost.
advice-direction-order = No order of directions is enough: of all the fish at the least distance, take the least (row, col).
mistake-waits-for-unreachable = Waits for unreachable fish
symptom-waits-for-unreachable = It does not finish when a smaller fish is left that it cannot reach.
advice-waits-for-unreachable = Stop when a search finds nothing to eat.
mistake-stops-at-unreachable = Gives up too early
symptom-stops-at-unreachable = It stops as soon as one smaller fish is out of reach.
advice-stops-at-unreachable = Skip that fish, and stop only when none can be reached.
mistake-ignores-blockers = Measures through larger fish
symptom-ignores-blockers = Its distances go straight through larger fish.
advice-ignores-blockers = Keep the search out of larger fish, and use the distance that it really swims.
mistake-count-not-reset = Keeps counting after growing
symptom-count-not-reset = After it first grows, it grows at every meal.
advice-count-not-reset = Most often the count of meals runs on: set it back to 0 each time that the shark grows.
mistake-grows-late = Grows one meal late
symptom-grows-late = It needs one meal more than its size to grow.
advice-grows-late = Grow when the count, with this meal in it, equals the size.
mistake-starts-at-one = Starts at size 1
symptom-starts-at-one = At size 1 no fish is smaller, so the answer is always 0.
advice-starts-at-one = Start at size 2.
mistake-distance-cap = Overlooks distant fish
symptom-distance-cap = It never finds a fish more than { $detail } steps away, but in a winding board a swim can take 250.
advice-distance-cap = Most often the least distance starts too low: start it at more than N × N.
mistake-smallest-first = Prefers small fish to near ones
symptom-smallest-first = It goes to the smallest fish, even when other food is nearer.
advice-smallest-first = Size only decides what is food: rank by distance, then row, then column.
mistake-equal-blocks = Is blocked by equal fish
symptom-equal-blocks = It does not swim past a fish of its own size.
advice-equal-blocks = Only larger fish block: enter a cell if its fish is at most the shark's size.
mistake-eats-equal = Eats equal fish
symptom-eats-equal = It eats fish of its own size.
advice-eats-equal = It may swim past them, but eat only those that are strictly smaller.
mistake-left-before-top = Puts left before top
symptom-left-before-top = Of the nearest fish it takes the leftmost, even when another is higher up.
advice-left-before-top = Rows come first, and columns count only within a row.
mistake-visited-on-pop = Marks cells too late
symptom-visited-on-pop = Its work explodes on open water, as when a cell is queued once for every way to it.
advice-visited-on-pop = Most often a cell is marked only when it leaves the queue: mark it as you put it in.
mistake-search-per-fish = Searches once for each fish
symptom-search-per-fish = Its time grows with the square of the number of fish.
advice-search-per-fish = Most often there is a whole search for every fish before each meal. One search gives the distance to all of them.
mistake-start-becomes-food = Eats the 9 at the start
symptom-start-becomes-food = From size 10 it eats the cell where the shark began.
advice-start-becomes-food = Most often the 9 is still there: set it to 0 once you have read the shark's position.
mistake-eats-itself-once = Swims back to eat itself
symptom-eats-itself-once = From size 10 it swims out and back, to eat the cell that it was on.
advice-eats-itself-once = Most often that cell holds a 9 and is not marked as visited: keep the 9 off the board.
mistake-chooses-by-manhattan = Chooses by rows plus columns
symptom-chooses-by-manhattan = It pays the true distance, but picks the fish as if nothing were in the way.
advice-chooses-by-manhattan = Pick by the distance that the search found.
mistake-ignores-column = Does not take the leftmost
symptom-ignores-column = Of the nearest fish in the topmost row, it does not always take the leftmost.
advice-ignores-column = After distance and row, take the least column.
mistake-stack-for-queue = Searches with a stack
symptom-stack-for-queue = Its distances are too long: they are those of a search that takes the newest cell first ({ $detail } order).
advice-stack-for-queue = Take the oldest entry first, from the front of a queue.

stage-compiling = Compiling…
stage-testing = Trying the boards…
stage-naming = Looking for the mistake…
stage-shrinking = Shrinking the board…
stage-tracing = Following your shark…
stage-mending = Looking for the faulty line…
stage-downloading = Downloading the language (first time only)…
judged-accepted = Accepted
judged-wrong-answer = Wrong answer
judged-time-limit = Time limit
judged-memory-limit = Memory limit
judged-crash = Crash
judged-compile-error = Compile error
judged-not = Not judged
check-accepted = Accepted: right on all { $boards } boards.
check-only-noisy = Every answer is right, but it also prints “{ $extra }”. A judge wants the number alone, so take the other output away.
check-only-a-file = Every answer is right, but it reads the board from a file, where a judge gives standard input.
check-endless = It seems never to end: on a board this small it was still running after { $waited } s. Expected { $expected }.
check-slow = It is right on this board, but too slow: it needs { $needed } s, and the limit is { $limit } s.
check-took = Its slowest board took { $cpu } s of CPU time, of { $limit } s allowed.
check-examples = Examples: { $outcomes }.
check-examples-passed = passed { $numbers }
check-examples-failed = failed { $numbers }
check-examples-untried = did not try { $numbers }
check-reads-a-file = A judge gives the board on standard input, and has no file of yours: remove the line that opens one before you submit.
check-always-zero = It printed 0 on every board.
check-printed = It printed:
check-empty-folder = There is no source file in { $folder }.
suite-title = What each board catches
suite-about = Each NNN.in is a board, and NNN.out is its answer. Under each number are the known mistakes that fail on it. A chosen board also lists the changes to a right solution that it was chosen to catch.
suite-example = One of the exercise's examples.
suite-aimed = A small board aimed at a known mistake.
suite-chosen = Chosen by mutation testing.
suite-extreme = An extreme: the least or largest side, a full or empty board, or a long swim.
suite-random = A random board, the same every time.
suite-nothing-known = No known mistake fails here.
suite-arithmetic = Wrong arithmetic: `{ $wrong }` for `{ $right }`
suite-axis = Row and column mixed up: `{ $wrong }` for `{ $right }`
suite-bound = A bound that is off by one: `{ $wrong }` for `{ $right }`
suite-comparison = A wrong comparison: `{ $wrong }` for `{ $right }`
suite-condition = An incomplete or wrongly joined condition: `{ $wrong }` for `{ $right }`
suite-constant = A wrong constant: `{ $wrong }` for `{ $right }`
suite-dropped = A missing statement: `{ $right }`
check-tally = { $accepted } of { $files } accepted.
check-tally-other = Wrong in another way
check-not-all-judged = Submissions that could not be judged: { $count }.
check-does-not-compile = It does not compile.
check-wrong = Wrong answer on this board: expected { $expected }, got { $got }.
check-no-answer = No number was printed for this board. Expected { $expected }.
check-crash = It crashed on this board. Expected { $expected }.
check-time = It ran past the limit of { $limit } s on this board. Expected { $expected }.
check-memory = It took more than { $megabytes } MB on this board. Expected { $expected }.
check-flood = It printed or wrote more than 16 MiB on this board. Expected { $expected }.
check-failed-elsewhere = It fails on a board other than this one.
check-noisy = It also prints more than its answer, which a judge counts as wrong.
check-matches = On every board that was tried, it behaves like this mistake:
check-see-it = To see it in the window:
their-meal =
    { $who ->
        [guessed] At meal { $meal } that shark eats { $cell }. { $why }
       *[seen] At meal { $meal } your program eats { $cell }. { $why }
    }
their-no-fish = There is no fish there by then.
their-not-food = That fish has size { $fish }, and by the rules the shark has size { $size }, so it is not food.
their-not-reachable = By the rules the shark has size { $size }, and larger fish block every way there.
their-not-nearest = By the rules that is { $distance } steps away, and { $right } only { $nearest }.
their-not-topmost = The fish at { $right } is as near and higher up.
their-not-leftmost = The fish at { $right } is as near, in the same row, and further left.
their-stopped-early =
    { $who ->
        [guessed] That shark
       *[seen] Your program
    } stops { $eaten ->
        [0] before its first meal
       *[other] after meal { $eaten }
    }. By the rules it has size { $size }, and can still reach and eat { $right }.
their-seconds = Your program eats the right fish in the right order. By the rules that takes { $expected } s, but it prints { $got }.
their-size = After meal { $meals }, your program's “{ $name }” is { $size }. By the rules the shark has size { $right }.
mend-changed = Changing line { $line } makes it pass every board.
mend-added = A line is missing at line { $line }. With it, the program passes every board.
mend-moved = Move it, so that it becomes line { $line }.
mend-none = No small change to one line was found that mends it.
mend-failed = The search for the faulty line was given up. { $why }
mend-ask = Try to find the change yourself, or add --mend edit to see it.
mend-line = line { $line }
parting-start = Your search starts at { $cell }, but the shark is at { $shark }.
parting-order = It takes { $cell } from the queue, at distance { $distance }, while { $waiting } still waits at distance { $nearer }.
parting-stack = It takes the newest entry, { $cell }, as from a stack, while the nearer { $waiting } still waits. A queue gives the oldest.
parting-distance = It counts { $distance } steps to { $cell }. The shortest way has { $right }.
parting-blocked = It gives { $cell } a distance, but by the rules the shark cannot get there.
parting-size = For the next search “{ $name }” is { $size }. By the rules the shark has size { $right }.
parting-count = For the next search “{ $name }” is { $count }. By the rules the count of meals since the shark last grew is { $right }.
parting-total = “{ $name }” becomes { $seconds }. By the rules { $right } s have passed.
parting-end = The run ends here.
parting-unfinished = The recording ends here, and the program is still running.
learn-code-changed = This is about the code as it was before your edits.
their-right-then-crash =
    { $eaten ->
        [0] Your program crashes before it has eaten anything.
       *[other] Your program eats the right fish up to meal { $eaten }, and then crashes.
    }
their-right-then-stuck =
    { $eaten ->
        [0] Your program gets stuck before it has eaten anything.
       *[other] Your program eats the right fish up to meal { $eaten }, and then gets stuck.
    }
their-right-then-silent =
    { $eaten ->
        [0] Your program rightly eats nothing, but prints no number.
       *[other] Your program eats the right fish in the right order, but prints no number.
    }
their-guess = Your program's meals could not be followed, so this is only a guess. A shark would get your number by eating { $meals }. { $breach }
their-guess-nothing = Your program's meals could not be followed, so this is only a guess. A shark would get your number by eating nothing. { $breach }
check-unknown-language = No Python, C, C++, Java, JavaScript, Kotlin, Go or Rust program was found in { $file }.
check-name-the-language = Use --language NAME for code in one of those, and check -- PROGRAM for any other program.
check-archive = It is an archive. Unpack it into a folder, and check again.
check-runs-unconfined = This system cannot confine a program, so it runs with your rights.
check-cannot-confine = This system cannot confine programs, so any of these could change your files. If you trust them all, add --unconfined.
check-output-is-code = The verdicts would replace { $file }, which holds a program or is named as one. Choose another name.
check-would-replace = { $file } is already there, so nothing was written. Choose another folder, or add --force.
check-beyond-a-browser = A browser cannot run this program as a judge would, so it has no verdict here. { $why } The desktop program of Baby Shark can check it.
check-gap-long = A `long` has 32 bits here, and 64 on a judge: with `long long` it can be checked.
check-gap-exceptions = C++ has no `try` or `throw` here.
check-gap-modules = JavaScript is run as a script here: with `require` in place of `import` it can be checked.
check-gap-library = It needs something that is missing here ({ $said }).
check-gap-stack = It recurses more deeply than a browser allows, or without end.
note-language = It was taken for { $language }.
note-lines = The program on lines { $first } to { $last } was judged.
note-without-prose = The program on lines { $first } to { $last } was judged, without the text around it, such as “{ $line }”.
note-not-the-likeliest = Another program in it was tried first, and did worse on the examples.
note-cell = Cell { $cell } was judged, with what it needs from earlier cells.
note-cells = Cells { $first } to { $last } were judged, with what they need from earlier cells.
note-main-class = The `main` of the class { $class } was run.
note-standard = It is not valid C++17, and was compiled as C++{ $year }.
note-module = It was run as a module.
note-plain-spacing = It did not compile until the odd spaces or the margin that copying leaves were taken out.
note-void-main = Its `void main` was changed to `int main`.
note-on-linux = It was told that it runs on Linux, as on a judge.
note-standard-input = Windows has no /dev/stdin, so it was given a file in its place.
note-input-file = It opens a file, and was given the board in it.
note-other-path = It opens a path outside its folder, which was changed to a file with the board.
check-unknown-paste = No Python, C, C++, Java, JavaScript, Kotlin, Go or Rust program was found in this text. If it is one, name its language.
check-several-words = { $file } is not a file. To check a command with arguments, put -- before it.
check-is-a-file = To check the source file, leave out the --. To run it as a program, put ./ before its name.
check-missing = { $tools } was not found, or does not work. Install it, or put it on PATH.
check-cannot-run = The program cannot be run: { $why }.
check-interrupted = The check was stopped.
check-needs-desktop = A browser cannot run { $language }. Checking it needs the desktop program of Baby Shark.
check-not-downloaded = The tools for { $language } could not be downloaded. Check your connection and try again. If that does not help, reload the page.
check-written = Wrote { $count } boards with their answers.
pitfall-recursion-depth = It recursed too deeply. Use a loop in place of the recursion.
pitfall-taken-name = The standard library already has a `{ $name }`, so give your global another name.
pitfall-missing-return = The compiler warns that the function at { $place } can reach its end without a `return`, which makes optimised C++ crash or hang: return a value there, or declare it `void`.
pitfall-missing-import = `{ $name }` is not known until you add this at the top: { $line }
pitfall-test-cases = The input is one board, with no count of test cases before it, so take out the loop over them and print the number alone.
pitfall-output-file = It sends its output to a file. A judge reads only standard output, so remove that line.
pitfall-bad-address = It touched memory that is not its own, usually by an index out of range, the front of an empty queue, or endless recursion.
why-right = { $got } is the right answer.
why-unknown = The answer is { $expected }. None of the known mistakes gives { $got } on this board.
why-not-plain = The answer is { $expected }. The known mistakes are those of the exercise, which has no arches, currents, rival or shepherd.
why-consistent = The answer is { $expected }. Getting { $got } is consistent with:
cli-bad-mistake = the mistakes are { $ids }

mode-learn = Learn
mode-learn-blurb = See why a solution is wrong.
control-next-lesson = Next lesson
control-run-is-over = None: the run is over
control-compare-lesson = See both sharks
control-see-queues = See both queues
control-witness = Find a small board for it
control-choose-solution = Choose a file
control-paste-solution = Paste code
control-check-again = Check again
files-solution = Choose your solution
learn-lessons = Lessons
learn-compare = Compare
learn-check = Check
learn-check-title = Check a solution
learn-check-how = Choose, drop or paste a program in Python, C, C++, Java, JavaScript, Kotlin, Go or Rust.
learn-check-how-here = Choose, drop or paste a program in Python, C, C++ or JavaScript. It runs in this browser, and nothing is uploaded. Java and the others need the desktop program.
learn-check-on-save = Check again when it is saved
learn-strict = Fail it if it opens a file
learn-any-language = Any language
learn-own-limits = Set the limits myself
learn-seconds = Seconds
learn-megabytes = MB
learn-paste-how = Paste your program here, or a whole post with it.
learn-your-code = Your code
learn-code = Code
learn-board = The board
learn-language = Language
learn-copy-code = Copy the code
learn-save-code = Save the code to a file
learn-too-long = This text is too long to edit here. It can still be checked.
mend-show-line = Go to that line
mend-show-edit = Show the change
mend-apply = Change it and check
steps-open = Step through it
steps-after-line = Variables after line { $line }
steps-at-meal = Variables at line { $line }, at meal { $meal }
steps-line-back = One line back
steps-line-forward = One line on
steps-count = { $step } of { $steps }
steps-count-of-part = { $step } of the { $steps } recorded
steps-yours-with-rules-size = Yours, at the rules' size
steps-right-queue = The right queue, front first
steps-own-queue = Your queue, front first
steps-no-search = No search is under way.
steps-eats = It eats { $cell }.
steps-takes = It takes { $cell } from the queue.
steps-line = Line { $line } has run.
learn-edit-code = Edit your code
learn-code-kept = The code that you had edited is kept in Levels, under Mine.
learn-check-it = Check it
check-the-examples = The six examples
check-copy-input = Copy the input
learn-type-answer = Or type the answer that you got on “{ $level }”:
learn-explain = Explain it
learn-show-board = Show that board
lesson-question = Which fish comes next?
lesson-how = Pick the fish that the greedy shark eats next, if there is one.
setting-direction-order = The eight cells at distance 2 are numbered in the order that an up-left-right-down search meets them.
lesson-click = Pick a fish on the board.
lesson-start = start
lesson-eaten = eaten
lesson-right = Right!
lesson-wrong = Not quite.
lesson-the-mistake = You fell for the trap.
lesson-mistake = Beware of this mistake: “{ $name }”
topic-rings = Rings find the shortest way
teaching-rings = The shark wants the nearest fish, counted in steps. It looks at every cell one step away, then at every cell two steps away, and so on, like ripples. A shorter way to a fish would have been found in an earlier ring, so the first ring with a fish gives the shortest way. This is breadth-first search.
moral-rings = Rings go round whatever is in the way. The first ring with a fish in it holds the nearest one.
topic-queue = What the queue is for
teaching-queue = A program looks at one cell at a time, so the others wait in a line: the queue. A cell that is found joins the back, which is a push. The cell at the front is looked at next, which is a pop. So each ring is finished before the next begins. Watch the queue under the board.
setting-queue = The outlined cells are waiting in the queue, which is shown under the board.
moral-queue = The cell that has waited longest is popped first, so no far cell comes before a near one.
topic-marks = Why cells are marked
teaching-marks = Most cells can be reached from several sides, and each one leads back to where the search came from. So a cell is marked as visited when it is pushed, and is never pushed again. Without marks the search would go back and forth for ever. Here a marked cell has a number: its distance.
setting-marks = The gold cell has just been popped. Its neighbours are tried up, left, right, down. Cells with a number are marked.
moral-marks = A marked cell is passed over, even while it still waits in the queue. So each cell is pushed once.
topic-stack-for-queue = Why not a stack
teaching-stack-for-queue = A stack pops the newest cell first. So the search dives along one way, and leaves near cells waiting. Watch it reach a fish that is two steps away, and call that six.
setting-stack-for-queue = This search uses a stack. The outlined cells are waiting in it.
moral-stack-for-queue = A stack pops what was pushed last, even when nearer cells are waiting. That is why its distances can be too long.
teaching-visited-on-pop = This program marks a cell only when it pops it. Until then, each neighbour that finds the cell pushes it again. Watch the same cell enter the queue twice. On a large board the copies run into billions.
topic-eats-equal = What is food
moral-eats-equal = The shark eats only fish that are smaller than itself. One of its own size is not food.
topic-equal-blocks = What is in the way
moral-equal-blocks = Only a larger fish blocks the way. The shark swims past one of its own size.
topic-ignores-blockers = How far is it
moral-ignores-blockers = Distance is the steps that the shark really swims, round any larger fish.
topic-left-before-top = A tie
moral-left-before-top = Of fish that are equally near, the topmost comes first. Left decides only within a row.
topic-grows-late = After two meals
moral-grows-late = The shark grows as soon as it has eaten as many fish as its size.
topic-count-not-reset = After three meals
moral-count-not-reset = The count starts again each time that it grows. From size 3 it takes three more meals.
topic-smallest-first = Two sizes of food
moral-smallest-first = Size decides only what is food. Among food, the nearest comes first.
topic-next-push = Neighbours
moral-next-push = A neighbour is pushed unless it is off the board, visited, or a larger fish.
topic-next-pop = The order within a ring
moral-next-pop = A queue pops what was pushed first. That gives the nearest cells first, but not the topmost.
topic-next-pop-of-a-heap = The priority queue
moral-next-pop-of-a-heap = A heap pops its least entry, whenever that was pushed. That is the very order of the rules.
topic-visited-on-pop = When to mark
moral-visited-on-pop = The cell was in the queue already, and went in again. Mark a cell as it is pushed, and that cannot happen.
topic-direction-order = A whole ring
moral-direction-order = Finish the ring, then take the least (row, col). No order of directions meets a ring from the top.
topic-start-left-on-board = Where it began
moral-start-left-on-board = The cell where the shark began is plain water. Set its 9 to 0.
topic-trail-of-walls = Where it ate
moral-trail-of-walls = An eaten cell is plain water, and the shark may swim back through it.
topic-stops-at-unreachable = Two small fish
moral-stops-at-unreachable = A fish that is out of reach is passed over. The run goes on while any food can be reached.
topic-waits-for-unreachable = One small fish
moral-waits-for-unreachable = The run is over when no food can be reached, even if a smaller fish is left.
setting-next-push = The gold cell has just been popped. Its neighbours are tried up, left, right, down. Cells with a number are visited.
setting-next-pop = This search uses a plain queue. The outlined cells are waiting in it.
setting-next-pop-of-a-heap = The outlined cells are waiting in a heap that compares (distance, row, col).
setting-visited-on-pop = This program has a mistake: it marks a cell only when it pops it. The gold cell has just been popped, and it looks up, left, right, down.
course-rules = The rules
course-search = The search
course-programs = In a program
course-practice = Without end
course-lesson-passed = { $title }, passed
practice-pop = Practice: the next pop
practice-fish = Practice: the next fish
practice-next = Next question
practice-streak = Right in a row: { $count }
lesson-your-turn = Now you try
lesson-cell-popped = { $cell }, just popped, at distance { $distance }
lesson-cell-waiting = { $cell }, waiting, at distance { $distance }
lesson-cell-visited = { $cell }, visited, at distance { $distance }
course-traps = The traps
course-passed = { $passed } of { $lessons } passed
course-end = That was the last lesson.
course-left = Still without a tick: { $left }.
course-go-back = Go to the first of them
course-complete = Course complete!
course-onward = You know the rules, the queue and the traps. Now write the program.
course-check-yours = Check your program
lesson-question-pop = Which cell is popped next?
lesson-question-push = Which cell is pushed next?
lesson-click-cell = Pick a cell on the board.
compare-choose = Choose a mistake
compare-right = The rules
compare-wrong = The mistake
compare-same = The same so far.
compare-eats = It goes for { $cell }, at distance { $distance }.
compare-stops = It stops here.
compare-never-ends = From here it never finishes.
compare-part = They part at meal { $meal }.
compare-part-and-agree = They part at meal { $meal }, though the totals agree.
compare-no-difference = This mistake changes nothing on this board.
compare-costs-only = It eats the same fish at the same seconds. Only the work differs.
compare-yours = Your program
compare-guess = A guess
compare-same-meals = It eats the same fish in the same order.
compare-does-not-fit = This cannot be shown on this board.
compare-to-fork = Go to where they part
compare-on-its-own = On its own way: { $eaten } eaten in { $seconds } s, size { $size }.
compare-own-size = On its own way: { $eaten } eaten, size { $size }.
compare-rules-size = On its own way: { $eaten } eaten. By the rules that makes size { $size }.
compare-legend = Left: distances, with the tied fish ringed. Right: the order of the queue.
ask-run-title = Run this program?
ask-run = { $file } will be compiled and run many times.
ask-run-pasted = The pasted code will be compiled and run many times.
ask-run-confined = It cannot change or read your files, or use the network.
ask-run-unconfined = This system cannot confine it, so it has your rights: run only code that you trust.
answer-run = Run it
answers-exposed = Mistakes that fail here: { $count }

## Pictures, settings and files

render-bad-ending = The file's name has to end in .gif or .png.
render-no-such-second = There is no second { $asked } to draw: the last is { $last }.
render-bad-width = This picture can be from { $least } to { $most } pixels wide.
render-bad-speed = The speed has to be from { $least } to { $most }.
render-not-plain = A mistake cannot be drawn on this level. The known mistakes are those of the exercise, which has no arches, currents, rival or shepherd.
render-no-font = No font with Hangul was found, so the picture is in English. Install one, such as Noto Sans CJK or Nanum Gothic.
render-no-title = The title is left out, because no font was found for some of its letters.
render-too-heavy = The GIF would be over { $most } MB. Choose a smaller width or a shorter part.
render-queued = Waiting: { $entries }
render-queue-not-kept = Too long to show
render-pushes = Pushes: { $pushes }
render-distance = distance { $distance }
render-too-long = { $seconds } s is too long to draw. Choose a part of at most { $most } s with --from and --to.
control-export = Export
export-gif = The run as a GIF
export-png = This step as a PNG
export-theme = Theme
export-dark = Dark
export-light = Light
export-no-code = None
export-seconds = Seconds
export-from = First second
export-to = Last second
export-title = Title
export-width = Width
export-usual = Usual
export-speed = Speed
export-caption = Caption
export-coordinates = Coordinates
export-queue = The queue
export-too-long = A GIF holds at most { $most } s, so choose a part of the run.
export-progress = Drawing… { $percent }%
export-finishing = Finishing the picture…

control-settings = Settings
settings-language = Language
settings-system = Automatic
settings-english = English
settings-korean = 한국어 (Korean)
settings-scale = Size of text and buttons
settings-links = Links for sharing
settings-speed = Speed
settings-reduced-motion = Reduced motion
settings-system-motion = Reduced motion, as your system asks
settings-high-contrast = High contrast
settings-light-theme = Light theme
settings-sound = Sounds
settings-music = Music
settings-mute = Mute
settings-quieter = Quieter: { $what }
settings-louder = Louder: { $what }
backup-how = One file carries all your progress and levels to another browser or computer.
backup-save = Save a backup
backup-open = Load a backup
backup-merged = The backup is merged in
backup-nothing-new = It had nothing that you do not have already.
backup-new-levels = Levels: { $count }
backup-new-packs = Packs: { $count }
backup-replaced = Of those, in place of yours, which are now in the bin: { $count }
backup-new-unreadable = Level files that cannot be read as they are: { $count }
backup-new-drafts = Drafts, in Levels under Mine: { $count }
backup-new-bests = New or better results: { $count }
backup-new-runs = Runs in progress: { $count }
backup-new-lessons = Lessons passed: { $count }
backup-new-settings = Settings: { $count }
backup-newer = This backup was made by a newer version of Baby Shark. Update to open it.
backup-damaged = This backup is cut short or damaged, so nothing was taken from it.
backup-too-large = No backup was saved: it would be too long to open again. Save your largest packs to files, and delete them here.
settings-site = The game's web address, with which Share makes links
settings-bad-site = An address starts with https:// and has no spaces.
settings-no-font = No font with Hangul was found, so Korean cannot be shown. Install one, such as Noto Sans CJK or Nanum Gothic.
settings-font-not-downloaded = The font for Korean could not be downloaded. Check your connection, and reload the page.

files-exists = already exists. Save over it?
files-name = File name:
files-selected = Selected file:
files-places = Places
files-devices = Devices
files-home = Home
files-desktop = Desktop
files-documents = Documents
files-downloads = Downloads
files-hidden = Show hidden files
files-reload = Reload
files-no-name = The file needs a name
files-download = Download
library-name-level = Name this level
library-usual-name = My level { $number }
library-namesake = { $name } ({ $number })
library-copy-of = { $name } copy
library-no-levels = Levels that you save in Design appear here.
library-drafts = Unsaved drafts
library-folder = My levels are plain files in { $folder }. You can edit them there, or add your own.
library-duplicate = Duplicate
library-delete = Delete
library-delete-named = Delete “{ $name }”
library-move-to = Move to { $place }
library-done = Done
library-bin = Bin
library-bin-count = Bin ({ $count })
library-bin-how = Whatever you delete or replace stays here until you empty the bin.
library-restore = Restore
library-empty-bin = Empty the bin
library-saved = Saved “{ $name }” in { $place }.
library-saved-and-binned = Saved “{ $name }” in { $place }. The hand-written file is in the bin.
library-saved-anew = The saved version had been changed or deleted meanwhile, so nothing was replaced. This one is now “{ $name }”, in { $place }.
library-moved = Moved “{ $name }” to { $place }.
library-kept = “{ $name }” is now in Levels, under Mine.
library-replaced = Replaced “{ $name }”. The earlier version is in the bin.
library-deleted = “{ $name }” is in the bin.
library-restored = “{ $name }” is back.
library-changed = That has been changed or deleted somewhere else, so nothing was done. Look at it again.

## Packs and codes

pack-title = Pack
pack-unnamed = Unnamed pack
pack-new = New pack
pack-usual-name = My pack { $number }
pack-choose = Packs
pack-how = A pack is levels in order. Choose one to add levels to it, reorder them and share it.
pack-won = { $won } of { $count } won
pack-place = { $name } · { $number } of { $count }
pack-starts-again = That was the pack's last level. Here is its first again.
pack-share = Share “{ $name }”
pack-edit = Edit “{ $name }”
pack-details = More about “{ $name }”
pack-hide = Hide “{ $name }”
pack-empty = No levels yet. Draw or open one, and add it.
pack-add = Add this level
pack-move-earlier = Move it earlier
pack-move-later = Move it later
pack-unsaved = Unsaved changes
pack-unrated = Too large to rate
pack-best = Best: { $score }
pack-best-found = Found: { $score }
answer-keep-it = Keep it
control-share = Share
share-level = This level
share-pack = The whole pack
share-pack-of =
    { $count ->
        [one] { $name }, 1 level
       *[other] { $name }, { $count } levels
    }
share-route = With my route, to beat: { $score }
share-how = One word of { $count } characters. Whoever gets it pastes it into Baby Shark.
share-copy = Copy the code
share-send = Send the link
share-copy-link = Copy the link
share-step = At the step on the screen
share-embed = Copy HTML for a blog or a course page
share-needs-site = A link, or one to a step, needs the game's web address. Give it in Settings, under “Links for sharing”.
share-link-how = Whoever opens the link needs only a browser. It holds all that you share, and nothing is uploaded.
