#pragma once

#include <string>
#include <vector>

// A program in each language of the table.
namespace judge::test {

/// A source that fails to compile on line 2.
struct Broken {
    std::string program;
    std::string site;  ///< how the compiler names that line
};

/// One program does it all, so that it is compiled once. It reads a and b, and by the value of a
/// it crashes on line 3 (-1), hogs memory (-2), recurses b deep (-3) or makes more garbage
/// than fits (-4). Then it prints a + b.
struct Sample {
    std::string id;
    std::string file;
    std::string tool;
    std::string package;  ///< what its message ends in, if it is missing
    std::string program;
    std::string crash_site = {};  ///< how stderr names line 3, where the runtime can
    Broken broken = {};
    int depth = 1'000'000;
};

/// The depth of a language that has neither recursion nor a garbage collector to try.
constexpr int no_recursion = 0;

inline const std::string python_sample = R"(import sys
a, b = map(int, input().split())
assert a != -1
kept = []
while a == -2: kept.append([1] * 125000)
sys.setrecursionlimit(2 * abs(b) + 1000)
down = lambda n: n and down(n - 1) + 1
if a == -3: down(b)
for i in range(1000 * (a == -4)): kept = [i] * 125000
print(a + b)
)";

inline const std::vector<Sample> samples = {
    {"c",
     "mine.c",
     "gcc",
     "gcc",
     R"(#include <stdlib.h>
long a, b; char* volatile p; long down(long n) { volatile long k = n; return n ? down(n - 1) + k : 0; }
int main() { scanf("%ld %ld", &a, &b); if (a == -1) abort();
  while (a == -2) memset(p = malloc(1 << 20), 1, 1 << 20);
  if (a == -3) down(b);
  for (int i = 0; a == -4 && i < 1000; ++i) memset(p = malloc(1 << 20), 1, 1 << 20), free(p);
  printf("%ld\n", a + b); }
)",
     "",
     {"int main() {\n return missing; }", " mine.c:2:"}},

    {"cpp",
     "mine.cpp",
     "g++",
     "g++",
     R"(#include <cstdio>
long a, b; char* volatile p; long down(long n) { volatile long k = n; return n ? down(n - 1) + k : 0; }
int main() { scanf("%ld %ld", &a, &b); if (a == -1) throw 1;
  while (a == -2) p = new char[1 << 20]{1};
  if (a == -3) down(b);
  for (int i = 0; a == -4 && i < 1000; ++i) p = new char[1 << 20]{1}, delete[] p;
  printf("%ld\n", a + b); }
)",
     "",
     {"int main() {\n return missing; }", " mine.cpp:2:"}},

    {"python", "mine.py", "python3", "python3", python_sample, "mine.py\", line 3"},

    {"pypy",
     "mine.pypy.py",
     "pypy3",
     "pypy3",
     python_sample + "import __pypy__\n",
     "mine.pypy.py\", line 3",
     {},
     100'000},

    {"javascript", "mine.js", "node", "nodejs", R"(let kept = [];
const [a, b] = require("fs").readFileSync(0, "utf8").split(" ").map(Number);
if (a == -1) throw new Error();
while (a == -2) kept.push(Array(125000).fill(1));
const down = (n) => n && down(n - 1) + 1;
if (a == -3) down(b);
for (let i = 0; a == -4 && i < 1000; ++i) kept[i % 20] = Array(125000).fill(1);
console.log(a + b);
)",
     "mine.js:3"},

    {"go",
     "mine.go",
     "go",
     "golang-go",
     R"(package main
import ("bytes"; "fmt")
func main() { var a, b int; fmt.Scan(&a, &b); if a == -1 { panic(a) }
  for a == -2 { kept = append(kept, bytes.Repeat([]byte{1}, 1<<20)) }
  if a == -3 { down(b) }
  for i := 0; a == -4 && i < 1000; i++ { kept[i%20] = bytes.Repeat([]byte{1}, 1<<20) }
  fmt.Println(a + b) }
var kept = make([][]byte, 20)
func down(n int) int { if n == 0 { return 0 }; return down(n-1) + 1 }
)",
     "\tmine.go:3",
     {"package main\nfunc main() { unused := 1 }", " mine.go:2:"}},

    {"rust",
     "mine.rs",
     "rustc",
     "rustc",
     R"(fn main() { let mut s = String::new();
  std::io::stdin().read_line(&mut s); let mut v = s.split_whitespace().map(|w| w.parse().unwrap());
  let (a, b): (i64, i64) = (v.next().unwrap(), v.next().unwrap()); assert!(a != -1);
  let mut kept = vec![vec![]; 20];
  while a == -2 && kept.len() < 9999 { kept.push(vec![1u8; 1 << 20]) }
  if a == -3 { down(b); }
  if a == -4 { for i in 0..1000 { kept[i % 20] = vec![1u8; 1 << 20] } }
  eprint!("{:p}", kept.as_ptr()); println!("{}", a + b) }
fn down(n: i64) -> i64 { if n == 0 { 0 } else { down(n - 1) + unsafe { (&n as *const i64).read_volatile() } } }
)",
     "mine.rs:3",
     {"fn main() {\n missing(); }", " mine.rs:2:"}},

    {"java",
     "mine.java",
     "javac",
     "default-jdk-headless",
     R"(import java.util.*;
public class AnyName { public static void main(String[] x) { var in = new Scanner(System.in);
  int a = in.nextInt(), b = in.nextInt(); if (a == -1) throw new Error();
  var kept = new ArrayList<byte[]>(Collections.nCopies(20, null));
  while (a == -2) kept.add(new byte[1 << 20]);
  if (a == -3) down(b);
  for (int i = 0; a == -4 && i < 1000; ++i) kept.set(i % 20, new byte[1 << 20]);
  System.out.println(a + b); }
  static int down(int n) { return n == 0 ? 0 : down(n - 1) + 1; } }
)",
     "(mine.java:3)",
     {"public class AnyName {\n int x = missing; }", " mine.java:2:"}},

    {"kotlin",
     "mine.kt",
     "kotlinc",
     "kotlin",
     R"(package any.name; fun down(n: Int): Int = if (n == 0) 0 else down(n - 1) + 1
fun main() { val (a, b) = readln().split(" ").map { it.toInt() }
  if (a == -1) throw Error()
  val kept = MutableList(20) { ByteArray(0) }
  while (a == -2) kept.add(ByteArray(1 shl 20))
  if (a == -3) down(b)
  if (a == -4) for (i in 0..999) kept[i % 20] = ByteArray(1 shl 20)
  println(a + b) }
)",
     "(mine.kt:3)",
     {"fun main() {\n missing() }", " mine.kt:2:"}},

    {"csharp",
     "mine.cs",
     "mcs",
     "mono-mcs",
     R"(using System; using System.Collections.Generic;
class P { static void Main() { var v = Array.ConvertAll(Console.ReadLine().Split(), int.Parse);
  int a = v[0], b = v[1]; if (a == -1) throw new Exception();
  var kept = new List<byte[]>(new byte[20][]);
  while (a == -2) kept.Add(Filled());
  if (a == -3) Down(b);
  for (int i = 0; a == -4 && i < 1000; ++i) kept[i % 20] = Filled();
  Console.WriteLine((System.Numerics.BigInteger)a + b); }
  static byte[] Filled() { var m = new byte[1 << 20]; for (int i = 0; i < m.Length; i += 999) m[i] = 1; return m; }
  static int Down(int n) => n == 0 ? 0 : Down(n - 1) + 1; }
)",
     " mine.cs:3",
     {"class P {\n static void Main() { Missing(); } }", " mine.cs(2,"}},

    {"haskell",
     "mine.hs",
     "ghc",
     "ghc",
     R"(main = do { [a, b] <- map read . words <$> getLine; work a b `seq` print (a + b) }
work :: Integer -> Integer -> Integer
work (-1) _ = error "crash"
work (-2) b = last (reverse [b ..])
work (-3) b = down b
work (-4) b = sum [head (reverse [i .. i + 25000]) | i <- [b .. b + 1000]]
work _ _ = 0
down n = if n == 0 then 0 else down (n - 1) + 1
)",
     "mine.hs:3",
     {"main = do\n  missing", " mine.hs:2:"}},

    {"elixir", "mine.exs", "elixir", "elixir", R"(defmodule Work do
  def on(-2, b), do: Enum.map(Stream.cycle([b]), &:binary.copy(<<&1::8000>>, 1000))
  def on(-1, _), do: raise("crash")
  def on(-3, b), do: if(b == 0, do: 0, else: on(-3, b - 1) + 1)
  def on(-4, _), do: Enum.each(1..1000, &:binary.copy(<<&1::8000>>, 1000))
  def on(_, _), do: 0
end
[a, b] = IO.gets("") |> String.split() |> Enum.map(&String.to_integer/1)
Work.on(a, b)
IO.puts(a + b)
)",
     " mine.exs:3"},

    {"ruby", "mine.rb", "ruby", "ruby", R"(#!/usr/bin/ruby -rprime
a, b = gets.split.map(&:to_i)
raise if a == -1
kept = []
kept << "x" * 2**20 while a == -2
def down(n) = n == 0 ? 0 : down(n - 1) + 1
down(b) if a == -3
1000.times { kept[_1 % 20] = "x" * 2**20 } if a == -4
puts a + b
)",
     "mine.rb:3"},

    {"perl",
     "mine.pl",
     "perl",
     "perl",
     R"(#!perl -lp
use bigint; no bigint; ($a, $b) = split;
die if $a == -1;
push @kept, "x" x 2**20 while $a == -2;
sub down { $_[0] && down($_[0] - 1) + 1 }
down($b) if $a == -3;
if ($a == -4) { $kept[$_ % 20] = $_ x 2**18 for 1000..2000 }
$_ = $a + $b
)",
     "mine.pl line 3",
     {},
     100'000},

    {"bash",
     "mine.sh",
     "bash",
     "bash",
     R"(read a b
set -e
if ((a == -1)); then missing; fi
if ((a == -2)); then tail /dev/zero; fi
down() { (($1 == 0)) || down $(($1 - 1)); }
if ((a == -3)); then down $b; fi
expr $a + $b
)",
     "mine.sh: line 3",
     {},
     2'000},

    {"lua",
     "mine.lua",
     "lua5.4",
     "lua5.4",
     R"(a, b = io.read("n", "n")
kept = {}
assert(a ~= -1)
while a == -2 do kept[#kept + 1] = ("x"):rep(1 << 20) end
function down(n) return n == 0 and 0 or down(n - 1) + 1 end
if a == -3 then down(b) end
for i = 1, a == -4 and 1000 or 0 do kept[i % 20] = ("x"):rep(1024):rep(1024) end
print(a + b)
)",
     "mine.lua:3",
     {"a = 1\nb = = 2", " mine.lua:2:"},
     100'000},

    {"php",
     "mine.php",
     "php",
     "php-cli",
     R"(<?
fscanf(STDIN, "%d %d", $a, $b);
if ($a == -1) missing();
while ($a == -2) $kept[] = str_repeat("x", 1 << 20);
function down($n) { return $n ? down($n - 1) + 1 : 0; }
if ($a == -3) down($b);
for (; $a == -4 && $i++ < 1000;) $kept[$i % 20] = str_repeat("x", 1 << 20);
echo $a + $b;
)",
     "mine.php:3",
     {"<?\n$a = = 2;", "mine.php on line 2"}},

    {"awk",
     "mine.awk",
     "gawk",
     "gawk",
     R"(function down(n) { return n ? down(n - 1) + 1 : 0 }
{ for (block = "x"; length(block) < 2^20;) block = block block }
$1 == -1 { print 1 / ($1 + 1) }
{ while ($1 == -2) kept[i++] = block i }
$1 == -3 { down($2) }
$1 == -4 { while (i++ < 1000) kept[i % 20] = block i }
{ print $1 + $2 }
)",
     "mine.awk:3",
     {"BEGIN {}\n{ a = = 2 }", " mine.awk:2:"},
     100'000},

    {"sed",
     "mine.sed",
     "sed",
     "sed",
     R"(:hog
/^-2/ { h; G; b hog }
/^-1/ Q 5
s/1/x/; s/2/xx/; s/ //; s/^xxx$/3/
)",
     "",
     {"p\ns/a/b", "mine.sed line 2"},
     no_recursion},

    {"dc",
     "mine.dc",
     "dc",
     "dc",
     R"(5 5 ? sb sa # A minus sign subtracts the fives.
[0 la - sa]sN z 1 =N
[2147483647k 2 v]sC la _1 =C
2 99999 ^ sk [lk 1 + Sk lHx]sH la _2 =H
la lb + p
)",
     "",
     {},
     no_recursion},

    {"jq",
     "mine.jq",
     "jq",
     "jq",
     R"(def down: if . == 0 then 0 else (. - 1 | down) + 1 end;
("x" * 1024) as $kib | ($kib * 1024) as $mib | input / " " | map(tonumber) as [$a, $b] |
if $a == -1 then error
elif $a == -2 then [range(1e9) | $mib + tostring]
elif $a == -3 then $b | down
elif $a == -4 then [range(1000) | $mib + tostring | utf8bytelength]
else . end | $a + $b
)",
     "",
     {".\n| | .", "line 2"},
     100'000},

    {"raku",
     "mine.raku",
     "rakudo",
     "rakudo",
     R"(my ($a, $b) = get.words;
my @kept;
die if $a == -1;
@kept.push: Buf.allocate(2**20, 1) while $a == -2;
sub down($n) { $n && down($n - 1) + 1 }
down(+$b) if $a == -3;
if $a == -4 { for ^25 { Buf.allocate(2**23, 1); VM.request-garbage-collection } }
say $a + $b
)",
     "mine.raku line 3",
     {"my $a;\nsay $missing;", "mine.raku:2"},
     100'000},

    {"ocaml",
     "mine.ml",
     "ocamlopt",
     "ocaml",
     R"(let rec down n = if n = 0 then 0 else down (n - 1) + 1
let () = Scanf.scanf "%d %d" @@ fun a b ->
  assert (a <> -1);
  let kept = Array.make 20 [] in
  while a = -2 do kept.(0) <- Bytes.make 1048576 'x' :: kept.(0) done;
  if a = -3 then ignore (down b);
  if a = -4 then for i = 1 to 1000 do kept.(i mod 20) <- [Bytes.make 1048576 'x'] done;
  print_int (a + b)
)",
     "mine.ml\", line 3",
     {"let a = 1\nlet b = missing", "\"mine.ml\", line 2"}},

    {"lisp", "mine.lisp", "sbcl", "sbcl", R"((defvar a (read)) (defvar b (read))
(defvar kept (make-list 20))
(assert (/= a -1))
(defun filled () (make-array 131072 :element-type 'fixnum :initial-element 1))
(loop while (= a -2) do (push (filled) kept))
(defun down (n) (if (= n 0) 0 (1+ (down (1- n)))))
(if (= a -3) (down b))
(if (= a -4) (dotimes (i 1000) (setf (nth (mod i 20) kept) (filled))))
(print (+ a b))
)"},

    {"nim",
     "mine.nim",
     "nim",
     "nim",
     R"(import strutils
let v = stdin.readLine.split; let (a, b) = (v[0].parseInt, v[1].parseInt)
doAssert a != -1
var kept = newSeq[string](20)
while a == -2: kept.add 'x'.repeat(1 shl 20)
proc down(n: int): int = (if n == 0: 0 else: down(n - 1) + 1)
if a == -3: doAssert down(b) == b
if a == -4:
  for i in 1..1000: kept[i mod 20] = 'x'.repeat(1 shl 20)
echo a + b
)",
     "mine.nim(3",
     {"let a = 1\necho missing", "mine.nim(2,"}},

    {"pascal",
     "mine.pas",
     "fpc",
     "fp-compiler",
     R"(var a, b, i: int64; p: pointer;
function down(n: int64): int64; begin if n = 0 then exit(0); down := down(n - 1) + 1 end;
begin read(a, b); i := b div (a + 1);
  while a = -2 do begin getmem(p, 1 shl 20); fillchar(p^, 1 shl 20, 1) end;
  if a = -3 then down(b);
  if a = -4 then for i := 1 to 1000 do
    begin getmem(p, 1 shl 20); fillchar(p^, 1 shl 20, 1); freemem(p) end;
  writeln(a + b) end.
)",
     "line 3 of mine.pas",
     {"begin\n missing end.", "mine.pas(2,"}},
};

}  // namespace judge::test
