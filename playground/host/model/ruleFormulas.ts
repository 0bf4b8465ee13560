import type { Injector } from "@univerjs/core";
import { IDependencyManagerService } from "@univerjs/engine-formula";

/**
 * Univer takes a rule's formula, in a conditional format or a validation, to lie in the cell at its offset from A1.
 * If it also reads that cell it counts as circular: it is not calculated, and the cell, if empty, gets a 0.
 * This makes such formulas lie in no cell, so that nothing can depend on them. Gives a function that stops it.
 */
export function keepRulesOutOfCells(injector: Injector): () => void {
  const dependencies = injector.get(IDependencyManagerService);
  const add = dependencies.addOtherFormulaDependency;
  const nowhere = (): [] => [];
  dependencies.addOtherFormulaDependency = (unitId, sheetId, formulaId, formula) => {
    formula.toRTreeItem = nowhere;
    add.call(dependencies, unitId, sheetId, formulaId, formula);
  };
  return () => void (dependencies.addOtherFormulaDependency = add);
}
