// A right solution, which reads a file unless it is on a judge.
import java.io.FileInputStream
import java.util.PriorityQueue

fun main() {
    if (System.getProperty("ONLINE_JUDGE") == null) {
        System.setIn(FileInputStream("src/input.txt"))
        println("at home")
    }
    val n = readLine()!!.toInt()
    val sea = (1..n).flatMap { readLine()!!.trim().split(" ") }.map { it.toInt() }.toIntArray()
    // An entry is distance * 400 + cell, so the least is the nearest, topmost, leftmost.
    val queue = PriorityQueue(listOf(sea.indexOf(9)))
    sea[queue.peek()] = 0
    val seen = HashSet<Int>()
    var size = 2
    var count = 0
    var seconds = 0
    while (queue.isNotEmpty()) {
        val cell = queue.peek() % 400
        var distance = queue.poll() / 400
        if (sea[cell] > size || cell in seen) continue
        if (sea[cell] in 1 until size) {
            seconds += distance
            distance = 0
            sea[cell] = 0
            if (++count == size) { size++; count = 0 }
            queue.clear()
            seen.clear()
        }
        seen.add(cell)
        for (next in listOf(cell - n, cell - 1, cell + 1, cell + n))
            if (next in sea.indices && (next / n == cell / n || next % n == cell % n)) queue.add((distance + 1) * 400 + next)
    }
    println(seconds)
}
