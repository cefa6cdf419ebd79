import { at } from '../collections.ts';
import { randomBelow, type Random } from '../random.ts';
import type { Domain, Recipe } from './recipe.ts';

type Difficulty = keyof Recipe['mix'];

/** What one new item is to be about. */
export interface Assignment {
  domain: Domain;
  difficulty: Difficulty;
  stages: string[];
}

function drawDifficulty({ easy, medium, hard }: Recipe['mix'], random: Random): Difficulty {
  const point = random() * (easy + medium + hard);
  return point < easy ? 'easy' : point < easy + medium ? 'medium' : 'hard';
}

/** Easy is one stage; medium is two or more that follow each other, but not all; hard is the whole chain. */
function drawStages(chain: readonly string[], difficulty: Difficulty, random: Random): string[] {
  const length = { easy: 1, medium: 2 + randomBelow(chain.length - 2, random), hard: chain.length }[
    difficulty
  ];
  const first = randomBelow(chain.length - length + 1, random);
  return chain.slice(first, first + length);
}

/** The domains take turns; difficulty and stages are drawn. */
export function assign({ domains, mix }: Recipe, turn: number, random: Random): Assignment {
  const domain = at(domains, turn % domains.length);
  const difficulty = drawDifficulty(mix, random);
  return { domain, difficulty, stages: drawStages(domain.stages, difficulty, random) };
}
