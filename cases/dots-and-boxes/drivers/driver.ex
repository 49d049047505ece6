# Calls DnB.dots_and_boxes on the case and writes the scores to descriptor 3.
defmodule Judge.Driver do
  @compile {:no_warn_undefined, DnB}

  def main do
    {:ok, _} = :application.ensure_all_started(:elixir)

    unless Code.ensure_loaded?(DnB) and function_exported?(DnB, :dots_and_boxes, 1) do
      fail("driver: the file defines no module DnB with a function dots_and_boxes/1")
    end

    read_moves() |> DnB.dots_and_boxes() |> deliver()
    :erlang.halt(0)
  catch
    kind, reason -> fail(Exception.format(kind, reason, __STACKTRACE__))
  end

  # Erlang's own functions, because loading String and File would take longer than the game.
  defp read_moves do
    {:ok, input} = :file.read_file("/dev/stdin")
    input |> :binary.split([" ", "\n"], [:global, :trim]) |> pair_up()
  end

  defp pair_up([]), do: []
  defp pair_up([a, b | rest]), do: [{String.to_integer(a), String.to_integer(b)} | pair_up(rest)]

  defp deliver({first, second}) when first == trunc(first) and second == trunc(second) do
    text = [Integer.to_string(trunc(first)), " ", Integer.to_string(trunc(second)), "\n"]
    :ok = :file.write_file("/dev/fd/3", text)
  end

  defp deliver(nothing) when nothing in [nil, :ok], do: :ok

  defp deliver(other) do
    fail("driver: DnB.dots_and_boxes must return a tuple of two integers, not #{inspect(other)}")
  end

  defp fail(message) do
    IO.puts(message)
    :erlang.halt(1)
  end
end
