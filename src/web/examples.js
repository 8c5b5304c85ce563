// The problems in the menu. The page opens on the first.

import { problemOf } from "./problem.js";

const lines = (/** @type {string[]} */ rows) => `${rows.join("\n")}\n`;

export const examples = [
  {
    name: "Wait, or go round?",
    problem: problemOf(
      "solve",
      lines([
        "k=14",
        ".........#.........",
        ".........#.........",
        "..S................",
        "...................",
        "...................",
        ".........#.........",
        ".........#.........",
        "###.######.........",
        ".........#.........",
        ".........#.........",
        ".........#####...##",
        "...................",
        "...................",
        "...................",
        "######.############",
        "...................",
        "..............E....",
        "...................",
        "...................",
      ]),
    ),
  },
  {
    name: "The contest's sample",
    problem: problemOf(
      "solve",
      lines(["9 5", ...Array(5).fill("+++++++++"), "***+*****", ...Array(3).fill("+++++++++")]),
    ),
  },
  {
    name: "A line drawing",
    problem: problemOf(
      "solve",
      lines([
        "+--+--+--+--+--+",
        "|S    |        |",
        "+--+  +  +--+  +",
        "|     |     |  |",
        "+  +--+--+  +  +",
        "|           | E|",
        "+--+--+--+--+--+",
      ]),
    ),
  },
  {
    name: "A marsh, with diagonals",
    problem: problemOf(
      "solve",
      lines([
        "S..~~~~....",
        "...~~~~~.#.",
        ".#..~~~~.#.",
        ".#..~~~..#E",
        ".#...~~....",
        ".....~..#..",
        "...........",
        "..#.~~~....",
      ]),
      { costs: "~:4", diagonal: "no_corners", diagonal_cost: "sqrt2" },
    ),
  },
  {
    name: "Ahead of the fire",
    problem: problemOf(
      "solve",
      lines([
        "#####.#####",
        "#.......F.#",
        "#.###.###.#",
        "#.#.....#.#",
        "#.#.#.#.###",
        "#...#S#...#",
        "#.###.###.#",
        "#.#.....#.#",
        "#.#.###.#.#",
        "#...#.....#",
        "#########.#",
      ]),
      { fire: "F", escape: "true" },
    ),
  },
  {
    name: "Two walls to break",
    problem: problemOf(
      "solve",
      lines([
        "S..#...#...",
        "##.#.#.#.#.",
        "...#.#...#.",
        ".###.#####.",
        ".....#.....",
        "######.####",
        ".....#.....",
        ".###.#####.",
        "...#.#E#...",
      ]),
      { breaks: "2" },
    ),
  },
  {
    name: "Keys and doors",
    problem: problemOf(
      "solve",
      lines(["S...#..b#..", ".##.#.###.#", ".#a.A...B..", ".####.###.#", ".....#....E"]),
      { keys: "abc", doors: "ABC" },
    ),
  },
  {
    name: "Portals",
    problem: problemOf(
      "solve",
      lines([
        "S...#....#..",
        ".##.#.Q#.#.E",
        "..P.#.##.#..",
        "#####....##.",
        "....#.P..#..",
        ".##.######.#",
        "Q.#.........",
      ]),
      { portals: "PQ" },
    ),
  },
  {
    name: "One-way arrows",
    problem: problemOf(
      "solve",
      lines([
        "S..<....E",
        ".#.#.###.",
        ".#.v.<...",
        ".#.###.#^",
        "...>...#.",
        ".#####v#.",
        "....<....",
      ]),
      { arrows: "^v<>" },
    ),
  },
  {
    name: "A house of three layers",
    problem: problemOf(
      "solve",
      lines([
        "S..#.....",
        "##.#.###.",
        "...#...#.",
        "",
        ".########",
        "####.####",
        ".###.###.",
        "",
        ".....#..#",
        "####.#.##",
        "#....#E..",
      ]),
      { layers: "3" },
    ),
  },
  {
    name: "A knight's moves",
    problem: problemOf(
      "solve",
      lines([
        "S.......",
        "..#.....",
        "....#...",
        "...#.#..",
        "..#.....",
        "....#.#.",
        "........",
        ".......E",
      ]),
      { steps: "knight" },
    ),
  },
  {
    name: "The fewest turns",
    problem: problemOf(
      "solve",
      lines([
        "S.....#...",
        "..#.......",
        "......#..#",
        "#...#.....",
        "..#.....#.",
        ".....#....",
        ".#.......#",
        "....#..#.E",
      ]),
      { prefer: "straight" },
    ),
  },
  {
    name: "Ink in a maze",
    problem: problemOf(
      "diffuse",
      lines([
        "S....#..........",
        ".....#..####.##.",
        "........#.....#.",
        ".....#..#..E..#.",
        "##.###..#.....#.",
        ".....#..#######.",
        ".###.#..........",
        ".#.#.######.####",
        ".###............",
        ".....#.......S..",
      ]),
    ),
  },
  {
    name: "Ink on the plane",
    problem: problemOf("diffuse", lines(["4 2020", "0 0", "2020 11", "11 14", "2000 2000"])),
  },
];
