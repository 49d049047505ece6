-- Counts the sides of each box, which is known by its top left dot.
module DotsAndBoxes (dotsAndBoxes) where

import qualified Data.IntMap as IntMap
import Data.Tuple (swap)

dotsAndBoxes :: [(Int, Int)] -> (Int, Int)
dotsAndBoxes moves = play IntMap.empty moves
  where
    n = maximum [abs (a - b) | (a, b) <- moves]

    -- The points still to come: first those of the player whose turn it is.
    play :: IntMap.IntMap Int -> [(Int, Int)] -> (Int, Int)
    play _ [] = (0, 0)
    play sides ((a, b) : rest)
      | closed == 0 = swap (mine, theirs)
      | otherwise = (mine + closed, theirs)
      where
        boxes = [min a b, min a b - n `div` abs (a - b)]
        sides' = foldr (\box -> IntMap.insertWith (+) box 1) sides boxes
        closed = length [box | box <- boxes, sides' IntMap.! box == 4]
        (mine, theirs) = play sides' rest
