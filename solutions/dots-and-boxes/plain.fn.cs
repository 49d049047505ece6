// Counts the sides of each box, which is known by its top left dot.
using System;

public static class DnB
{
    public static int[] DotsAndBoxes(int[][] moves)
    {
        int n = 3;
        while (2 * n * (n - 1) < moves.Length) n++;
        var sides = new int[n * n + n];  // with a spare row above the board
        var scores = new int[2];
        int player = 0;
        foreach (int[] move in moves)
        {
            int near = Math.Min(move[0], move[1]) + n;
            int far = near - n / Math.Abs(move[0] - move[1]);
            int closed = ++sides[near] / 4 + ++sides[far] / 4;
            scores[player] += closed;
            if (closed == 0) player = 1 - player;
        }
        return scores;
    }
}
