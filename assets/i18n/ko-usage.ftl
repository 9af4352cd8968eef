# The command line's help. An argument's id is usage-COMMAND-ARGUMENT, or else usage-any-ARGUMENT.

usage-heading-usage = 사용법
usage-heading-commands = 명령
usage-heading-arguments = 인자
usage-heading-options = 옵션
usage-default = [기본값: { $values }]
usage-choices = [가능한 값: { $values }]
usage-examples =
    예:
      baby-shark                               창 열기
      baby-shark watch example-4               내장 레벨 관전하기
      baby-shark solve board.txt               답만 출력하기
      baby-shark check solution.py             풀이를 채점하고 실수 찾기
      baby-shark why example-4 --got 56        오답 하나로 원인 짐작하기
      baby-shark generate --beatable -o a.ron  레벨 만들기
      baby-shark share a.ron                   채팅에 붙여 넣을 코드 만들기
      baby-shark render a.ron -o run.gif       상어의 움직임을 그림으로 만들기

## Faults

usage-wrong-command = '{ $argument }' 명령은 없습니다.
usage-wrong-argument = '{ $argument }' 인자는 쓸 수 없습니다.
usage-wrong-missing = 꼭 필요한 인자가 빠졌습니다: { $argument }
usage-wrong-no-value = '{ $argument }'에 값이 필요합니다.
usage-wrong-value = '{ $argument }'에 '{ $value }' 값은 쓸 수 없습니다.
usage-wrong-twice = '{ $argument }' 인자는 한 번만 쓸 수 있습니다.
usage-wrong-conflict = '{ $argument }' 인자는 '{ $other }' 인자와 함께 쓸 수 없습니다.
usage-meant = 비슷한 이름: { $values }
usage-more = 자세한 내용은 --help로 볼 수 있습니다.

## For several commands

usage-any-help = 도움말을 출력합니다
usage-any-version = 버전을 출력합니다
usage-any-lang = 메시지의 언어 [기본값: 설정한 언어, 없으면 시스템 언어]
usage-any-level = 파일, 내장 레벨의 id, 코드, 또는 표준 입력을 뜻하는 -
usage-any-levels = 파일, 내장 레벨의 id, 코드, 또는 표준 입력을 뜻하는 - (여러 개 가능)
usage-any-json = 보드마다 JSON 객체를 하나씩 출력합니다
usage-any-output = 표준 출력 대신 이 파일에 씁니다
usage-any-to = 출력 형식: ron은 레벨 파일, text는 문제의 입력
usage-any-search = 탐색 방법: rings, priority-queue, first-found, mark-on-pop, stack
usage-any-order = first-found가 이웃 칸을 보는 순서 [기본값: ULRD]

## Each command

usage-baby-shark = 아기 상어 문제로 만든 게임, 시뮬레이션, 레벨 편집기
usage-help = 이 도움말이나 명령 하나의 도움말을 출력합니다
usage-watch = 창을 열어 그리디 상어의 사냥을 관전합니다
usage-play = 창을 열어 상어를 조종합니다. 레벨을 생략하면 하던 곳부터 이어 합니다
usage-edit = 창을 열어 레벨을 만듭니다
usage-learn = 창을 열어 배우기를 시작합니다

usage-compare = 창을 열어 올바른 상어와 실수하는 상어를 나란히 보여 줍니다
usage-compare-mistake = `check`와 `why`가 출력하는 실수의 id
usage-compare-meals = 또는 프로그램이 물고기를 먹은 칸들. 예: "0,4 2,1"

usage-solve = 그리디 상어가 걸리는 시간을 보드마다 한 줄씩 출력합니다
usage-solve-json = 보드마다 먹이 목록이 담긴 JSON 객체를 하나씩 출력합니다

usage-trace = 어떤 물고기를 왜 먹었는지 차례로 출력합니다
usage-trace-boards = 시작할 때와 먹을 때마다 보드를 그립니다
usage-trace-json = 보드마다 탐색 비용이 담긴 JSON 객체를 하나씩 출력합니다

usage-best = 가장 빠른 경로를 찾고, 시간이 되면 증명합니다
usage-best-time-limit = 보드마다 이 시간이 지나면 그때까지 찾은 최선의 경로를 냅니다

usage-convert = 레벨을 레벨 파일이나 보드 텍스트로 바꿉니다

usage-pack = 레벨들을 주어진 순서대로 묶음 파일 하나에 담습니다
usage-pack-name = 묶음의 이름 [기본값: 첫 LEVEL이 묶음이면 그 이름]

usage-share = 레벨이나 묶음을 한 단어짜리 코드로 출력합니다. 도전할 기록도 담을 수 있습니다
usage-share-route = 도전할 경로(U, D, L, R) 또는 몰이 레벨의 바위("0,4 2,1"). 묶음에서는 첫 레벨의 것입니다

usage-generate = 상어가 끝까지 먹을 수 있는 레벨을 만듭니다
usage-generate-size = 보드 한 변의 길이
usage-generate-fish = 물고기 수 [기본값: 물 칸의 4분의 1]
usage-generate-rocks = 지형의 벽 말고 더 놓을 바위 수
usage-generate-arches = 작은 상어만 지나가는 아치의 수
usage-generate-currents = 한쪽으로만 흐르는 해류의 수
usage-generate-rival = 같은 물고기를 노리는 라이벌 상어를 넣습니다
usage-generate-shepherd = 몰이 레벨: 조종하는 대신 바위를 이만큼(최대 3개) 놓습니다
usage-generate-layout = 지형
usage-generate-seed = 시드가 같으면 어느 컴퓨터에서나 같은 레벨이 나옵니다 [기본값: 새 시드]
usage-generate-beatable = 물고기 수나 시간으로 그리디 상어를 이길 수 있는 레벨만 만듭니다

usage-check = 내 풀이를 채점하고 실수를 찾아 줍니다
usage-check-sources = 풀이 파일, 풀이가 든 폴더, 또는 표준 입력을 뜻하는 -
usage-check-command = 또는 셸 없이 실행할 프로그램과 그 인자
usage-check-write-tests = 또는 테스트 보드와 정답을 이 폴더에 .in, .out 파일로 씁니다
usage-check-time-limit = 보드 하나에 쓸 수 있는 CPU 시간 [기본값: 2, Java와 Kotlin은 5, Python과 JavaScript는 8]
usage-check-memory-limit = 메모리 제한 [기본값: 512, 시간을 더 받는 언어는 1024]
usage-check-language = 파일 이름으로 알 수 없을 때 코드의 언어: python, c, c++, java, javascript, kotlin, go, rust
usage-check-strict = 입력 파일을 여는 프로그램을 오답으로 칩니다
usage-check-mend = 한 줄을 고쳐 맞게 할 수 있을 때 보여 줄 것: line은 그 줄, edit은 고친 모습까지, none은 찾지 않음
usage-check-unconfined = 내 권한으로 실행합니다. 프로그램이 내 파일을 바꾸고 네트워크를 쓸 수 있게 됩니다
usage-check-force = --write-tests가 파일을 덮어쓰게 합니다
usage-check-output = 채점 결과를 이 파일에 씁니다. .csv로 끝나면 표로 씁니다
usage-check-json = 채점 결과마다 JSON 객체를 하나씩 출력합니다
usage-check-csv = 채점 결과를 스프레드시트용 표로 출력합니다

usage-why = 어떤 실수를 하면 그 오답이 나오는지 알려 줍니다
usage-why-got = 내 프로그램이 낸 답

usage-render = 상어의 움직임을 GIF로, 또는 한 순간을 PNG로 그립니다
usage-render-output = 움직임은 .gif, 한 순간은 .png
usage-render-from = GIF가 시작하는 초, 또는 PNG의 순간. --at도 됩니다 [기본값: 0, 실수를 그린 PNG는 갈라지는 순간]
usage-render-to = GIF가 끝나는 초 [기본값: 끝까지]
usage-render-width = 그림의 너비 [기본값: 720, 보드가 둘이면 1200]
usage-render-speed = GIF의 재생 속도, 0.1부터 8까지
usage-render-title = 제목 [기본값: 레벨 이름]
usage-render-no-title = 제목을 뺍니다
usage-render-no-caption = 왜 그 물고기인지 설명하는 문장을 뺍니다
usage-render-no-search = 탐색 물결과 거리를 뺍니다
usage-render-light = 프로젝터나 종이에 맞는 밝은 테마로 그립니다
usage-render-coordinates = 행과 열에 번호를 붙입니다
usage-render-route = 이 경로(U, D, L, R) 또는 몰이 레벨의 바위("0,4 2,1")를 그립니다
usage-render-queue = 탐색의 큐를 보여 주고, 하나 꺼낼 때마다 그립니다
usage-render-beside = 이 탐색 방법을 쓰는 보드를 옆에 하나 더 그립니다
usage-render-mistake = 이 실수를 하는 상어를 올바른 상어 옆에, 둘이 갈라질 때까지 그립니다

usage-completions = 셸에서 명령을 자동 완성하는 스크립트를 출력합니다
usage-completions-shell = 셸의 종류

usage-levels = 내장 레벨 목록을 출력합니다
usage-levels-json = 레벨마다 JSON 객체를 하나씩 출력합니다
