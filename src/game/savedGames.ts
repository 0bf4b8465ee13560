// The games of one puzzle that a browser keeps, and the one that this page is playing. Every tab shares the list.
import * as v from "valibot";
import { type DeviceStore, deviceStore } from "../common/device/deviceStore";
import { observable } from "../common/observable";
import type { Upgrade } from "../common/versioned";
import { amount, dateSchema } from "./history";
import { type GameRecord, openGame, type SavedGame, toSaved } from "./record";
import { type GameRules, isOver, type Timed } from "./rules";
import type { GameRunner, GameStore } from "./runner";

export interface ListedGame<Setup, Move> extends SavedGame<Setup, Move> {
  readonly isOver: boolean;
}

interface Stored<Setup, Move, Options> {
  /** How the next game is to be set up. */
  readonly options: Options;
  /** The one opened or played last comes first. */
  readonly games: readonly ListedGame<Setup, Move>[];
}

interface Format<Setup, State, Move extends Timed, Options, Runner> {
  readonly key: string;
  readonly rules: GameRules<Setup, State, Move>;
  readonly setup: v.GenericSchema<unknown, Setup>;
  readonly move: v.GenericSchema<unknown, Move>;
  readonly options: v.GenericSchema<unknown, Options>;
  readonly usualOptions: NoInfer<Options>;
  readonly upgrades?: readonly Upgrade[];
  run(game: GameRecord<Setup, State, Move>, store: GameStore<Setup, State, Move>): Runner;
}

export type NewGame<Setup> = Pick<SavedGame<Setup, never>, "id" | "setup" | "daily" | "known">;

// Every move saves them all.
const MOST_UNFINISHED = 20;
const MOST_FINISHED = 6;

const flag = v.optional(v.boolean());

/** The fields of a `SavedGame`, wherever it is stored. */
export function savedGameFields(setup: v.GenericSchema, move: v.GenericSchema): v.ObjectEntries {
  return {
    id: v.string(),
    setup,
    moves: v.array(move),
    count: amount,
    switches: v.object({ marking: flag, pen: v.optional(amount), odds: flag, hint: v.optional(amount) }),
    switched: amount,
    time: amount,
    daily: v.optional(dateSchema),
    known: flag,
  };
}

export class SavedGames<
  Setup,
  State,
  Move extends Timed,
  Options,
  Runner extends GameRunner<Setup, State, Move>,
> {
  readonly current = observable<Runner | undefined>(undefined);
  readonly stored: DeviceStore<Stored<Setup, Move, Options>>;
  private isInSight = false;

  constructor(private readonly format: Format<Setup, State, Move, Options, Runner>) {
    const { key, setup, move, options, usualOptions, upgrades } = format;
    const game = v.object({ ...savedGameFields(setup, move), isOver: v.boolean() });
    const schema = v.object({ options, games: v.array(game) }) as unknown as v.GenericSchema<
      unknown,
      Stored<Setup, Move, Options>
    >;
    this.stored = deviceStore({ key, schema, upgrades, empty: { options: usualOptions, games: [] } });
    this.stored.subscribe(() => this.current.get()?.refresh());
  }

  /** The games that wait to be resumed. */
  get unfinished(): ListedGame<Setup, Move>[] {
    const playing = this.current.get()?.game.id;
    return this.stored.get().games.filter((game) => game.id !== playing && !game.isOver && isBegun(game));
  }

  /** Whether a new game would take the place of one that has been begun. */
  get isUnderWay(): boolean {
    const game = this.current.get()?.game;
    return game !== undefined && game.count > 0 && !isOver(this.format.rules.status(game.state));
  }

  /** Goes on with the game of this id, or else begins it. It throws if the rules could not have led to that game. */
  open(game: NewGame<Setup>): Runner {
    const { rules, run } = this.format;
    this.current.get()?.setInSight(false);
    try {
      const record = openGame(rules, this.load(game.id) ?? game);
      const runner = run(record, { load: this.load, save: this.save });
      this.current.set(runner);
      this.save(record, true);
      return runner;
    } finally {
      this.current.get()?.setInSight(this.isInSight);
    }
  }

  /** Opens the game that was played last, in any tab, unless one is open. */
  resume(): void {
    const [last] = this.stored.get().games;
    if (last && !this.current.get()) this.open(last);
  }

  choose(change: Partial<Options>): void {
    this.stored.update((all) => ({ ...all, options: { ...all.options, ...change } }));
  }

  setInSight(isInSight: boolean): void {
    this.isInSight = isInSight;
    this.current.get()?.setInSight(isInSight);
  }

  private readonly load = (id: string): ListedGame<Setup, Move> | undefined =>
    this.stored.get().games.find((game) => game.id === id);

  private readonly save = (record: GameRecord<Setup, State, Move>, isOpened = false): void => {
    const game = { ...toSaved(record), isOver: isOver(this.format.rules.status(record.state)) };
    this.stored.update(({ options, games }) => {
      const old = games.find(({ id }) => id === game.id);
      // A tab that only stops its clock must not push in front of one that has been played since.
      const isPlayed = isOpened || game.count > (old?.count ?? 0);
      const all = isPlayed
        ? [game, ...games.filter((each) => each !== old)]
        : old
          ? games.map((each) => (each === old ? game : each))
          : games;
      return { options, games: all.filter((each, index) => index === 0 || isKept(each, all)) };
    });
  };
}

/** A daily puzzle's clock is kept from the first look at it. */
const isBegun = ({ count, daily }: SavedGame<unknown, unknown>): boolean => count > 0 || daily !== undefined;

function isKept<Game extends ListedGame<unknown, unknown>>(game: Game, all: readonly Game[]): boolean {
  const alike = all.filter((each) => isBegun(each) && each.isOver === game.isOver);
  return alike.slice(0, game.isOver ? MOST_FINISHED : MOST_UNFINISHED).includes(game);
}
