import { LANGUAGES, type Language } from "../common/words";
import type { PuzzleModule } from "../puzzles/module";

/** The contents of functions.json. Its address is the manifest's, and is changed with it when the add-in is served. */
export function functionsMetadata(puzzles: readonly PuzzleModule[], language: Language): object {
  return {
    functions: puzzles
      .flatMap(({ functions }) => functions)
      .map(({ name, description, parameters, result, requiresParameterAddresses }) => ({
        id: name,
        name,
        description: description[language],
        helpUrl: `https://localhost:3000/${LANGUAGES[language].help.manualPage}#functions`,
        // Each function reads its own arguments, so that it can say what is wrong with one.
        parameters: parameters.map((each) => ({
          ...each,
          description: each.description[language],
          type: "any",
        })),
        result,
        options: { cancelable: true, requiresParameterAddresses },
      })),
  };
}
