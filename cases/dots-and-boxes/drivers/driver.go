// Calls DotsAndBoxes on the case and writes the scores to descriptor 3.
package main

// The solution shares this package, so every name here is one that it will not have taken.
import (
	judgeBufio "bufio"
	judgeFmt "fmt"
	judgeOS "os"
	judgeReflect "reflect"
)

// Read before the solution's init functions run.
var judgeMoves = func() (moves [][2]int) {
	input := judgeBufio.NewReader(judgeOS.Stdin)
	for {
		var move [2]int
		if _, err := judgeFmt.Fscan(input, &move[0], &move[1]); err != nil {
			return moves
		}
		moves = append(moves, move)
	}
}()

func main() {
	// By reflection, so that a function with no result compiles too.
	arguments := []judgeReflect.Value{judgeReflect.ValueOf(judgeMoves)}
	results := judgeReflect.ValueOf(DotsAndBoxes).Call(arguments)
	if len(results) == 0 {
		return
	}
	scores, isPair := results[0].Interface().([2]int)
	if !isPair || len(results) > 1 {
		judgeFmt.Fprintf(judgeOS.Stderr, "driver: DotsAndBoxes must return [2]int, but is a %T\n", DotsAndBoxes)
		judgeOS.Exit(1)
	}
	judgeFmt.Fprintln(judgeOS.NewFile(3, "answer"), scores[0], scores[1])
}
