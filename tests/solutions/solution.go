// A right solution that reads a file.
package main

import (
	"bufio"
	"fmt"
	"os"
	"path/filepath"
)

func main() {
	file, _ := os.Open(filepath.Join("boards", "16236.txt"))
	in := bufio.NewReader(file)
	n, at, size, count, seconds := 0, 0, 2, 0, 0
	fmt.Fscan(in, &n)
	sea := make([]int, n*n)
	for cell := range sea {
		fmt.Fscan(in, &sea[cell])
		if sea[cell] == 9 {
			at, sea[cell] = cell, 0
		}
	}
	for {
		far, queue, prey := map[int]int{at: 0}, []int{at}, -1
		for ; len(queue) > 0 && (prey < 0 || far[queue[0]] == far[prey]); queue = queue[1:] {
			cell := queue[0]
			if sea[cell] > 0 && sea[cell] < size && (prey < 0 || cell < prey) {
				prey = cell
			}
			for _, next := range []int{cell - n, cell - 1, cell + 1, cell + n} {
				_, seen := far[next]
				if next >= 0 && next < n*n && (next/n == cell/n || next%n == cell%n) && !seen && sea[next] <= size {
					far[next] = far[cell] + 1
					queue = append(queue, next)
				}
			}
		}
		if prey < 0 {
			break
		}
		seconds += far[prey]
		at, sea[prey] = prey, 0
		if count++; count == size {
			size, count = size+1, 0
		}
	}
	fmt.Println(seconds)
}
