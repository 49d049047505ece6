{-# LANGUAGE ExtendedDefaultRules, FlexibleInstances, GADTs, UndecidableInstances #-}
-- Calls dotsAndBoxes on the case and writes the scores to descriptor 3.
module JudgeDriver (main) where

import Solution (dotsAndBoxes)

default (Int)

class Answer result where
  deliver :: result -> IO ()

-- Any integers: with no signature, a point-free definition returns Integers.
instance (result ~ (a, b), Integral a, Integral b) => Answer result where
  deliver (first, second) =
    appendFile "/dev/fd/3" (unwords (map show [toInteger first, toInteger second]) ++ "\n")

-- A function that only prints. Incoherent, so that a result of an open type is taken as the pair.
instance {-# INCOHERENT #-} nothing ~ () => Answer (IO nothing) where
  deliver = id

main :: IO ()
main = do
  input <- getContents
  deliver (dotsAndBoxes [(read a :: Int, read b :: Int) | [a, b] <- map words (lines input)])
