import type { ReactElement, ReactNode } from "react";
import "./figures.css";

interface Props {
  /** All in one line, unless given. */
  readonly columns?: number;
  readonly figures: readonly (readonly [name: string, value: ReactNode])[];
}

export function Figures({ figures, columns = figures.length }: Props): ReactElement {
  return (
    <dl className="mines-figures" style={{ gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` }}>
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
