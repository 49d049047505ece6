# Counts the sides of each box, which is known by its top left dot.
defmodule DnB do
  def dots_and_boxes(moves), do: play(moves, width(moves), %{})

  defp width([{a, b} | _]) when abs(a - b) > 1, do: abs(a - b)
  defp width([_ | rest]), do: width(rest)

  # The points still to come: first those of the player whose turn it is.
  defp play([], _n, _sides), do: {0, 0}

  defp play([{a, b} | rest], n, sides) do
    {near, sides} = add_side(sides, min(a, b))
    {far, sides} = add_side(sides, min(a, b) - div(n, abs(a - b)))
    {mine, theirs} = play(rest, n, sides)
    if near + far == 0, do: {theirs, mine}, else: {mine + near + far, theirs}
  end

  defp add_side(sides, box) do
    count = Map.get(sides, box, 0) + 1
    {div(count, 4), Map.put(sides, box, count)}
  end
end
