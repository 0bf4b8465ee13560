import { number } from "../parts";

export const functions = {
  notANumber: (argument: string, found: string): string =>
    `The ${argument} is “${found}”, where a number is expected.`,
  outOfRange: (argument: string, found: number, max: number): string =>
    `The ${argument} is ${found}, where a whole number from 1 to ${number(max)} is expected.`,
};
