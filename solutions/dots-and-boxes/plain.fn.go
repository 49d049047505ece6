// Counts the sides of each box, which is known by its top left dot.
package kata

func DotsAndBoxes(moves [][2]int) (scores [2]int) {
	n := 3
	for 2*n*(n-1) < len(moves) {
		n++
	}
	sides := map[int]int{}
	player := 0
	for _, move := range moves {
		low, high := move[0], move[1]
		if low > high {
			low, high = high, low
		}
		before := scores[player]
		// One step across the line is 1 or n, whichever the line itself is not.
		for _, box := range []int{low, low - n/(high-low)} {
			if sides[box]++; sides[box] == 4 {
				scores[player]++
			}
		}
		if scores[player] == before {
			player = 1 - player
		}
	}
	return scores
}
