// The games of one puzzle that a browser keeps, and the one that this page is playing. Every tab shares the list.
import * as v from "valibot";
import { type DeviceStore, deviceStore } from "../common/device/deviceStore";
import { observable } from "../common/observable";
import type { Upgrade } from "../common/versioned";
import { amount, dateSchema } from "./history";
import {
  openGame,
  type SavedGame,
  toSaved,
  type AnyGame,
  fold,
  type MoveOf,
  type NewGame,
  type RulesOf,
  type SavedOf,
} from "./record";
import { hasEnded } from "./rules";
import type { GameRunner, GameStore } from "./runner";

export type ListedGame<Game extends AnyGame> = SavedOf<Game> & { readonly isOver: boolean };

interface Stored<Game extends AnyGame, Options> {
  /** How the next game is to be set up. */
  readonly options: Options;
  /** The one opened or played last comes first. */
  readonly games: readonly ListedGame<Game>[];
}

export interface SavedGamesFormat<Game extends AnyGame, Options> {
  readonly key: string;
  readonly rules: RulesOf<Game>;
  readonly setup: v.GenericSchema<unknown, Game["setup"]>;
  readonly move: v.GenericSchema<unknown, MoveOf<Game>>;
  readonly options: v.GenericSchema<unknown, Options>;
  readonly usualOptions: NoInfer<Options>;
  readonly upgrades?: readonly Upgrade[];
}

// Every move saves them all. So older unfinished games keep their positions but not their logs, and older finished
// ones are left to the history.
const MOST_LOGS = 20;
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

export class SavedGames<Game extends AnyGame, Options, Runner extends GameRunner<Game> = GameRunner<Game>> {
  readonly current = observable<Runner | undefined>(undefined);
  readonly stored: DeviceStore<Stored<Game, Options>>;
  private isVisible = false;

  constructor(
    private readonly format: SavedGamesFormat<Game, Options>,
    private readonly createRunner: (game: Game, store: GameStore<Game>) => Runner,
  ) {
    const { key, setup, move, options, usualOptions, upgrades } = format;
    const game = v.object({ ...savedGameFields(setup, move), isOver: v.boolean() });
    const schema = v.object({ options, games: v.array(game) }) as unknown as v.GenericSchema<
      unknown,
      Stored<Game, Options>
    >;
    this.stored = deviceStore({ key, schema, upgrades, empty: { options: usualOptions, games: [] } });
    this.stored.subscribe(() => this.current.get()?.refresh());
  }

  /** The games that wait to be resumed. */
  get unfinished(): ListedGame<Game>[] {
    const playing = this.current.get()?.game.id;
    return this.stored.get().games.filter((game) => game.id !== playing && !game.isOver && isBegun(game));
  }

  /** Whether a new game would take the place of one that has been begun. */
  get isUnderWay(): boolean {
    const game = this.current.get()?.game;
    return game !== undefined && game.count > 0 && !hasEnded(this.format.rules.status(game.state));
  }

  /** Goes on with the game of this id, or else begins it. It throws if the rules could not have led to that game. */
  open(game: NewGame<Game["setup"]>): Runner {
    this.current.get()?.setVisible(false);
    try {
      const saved = this.load(game.id) ?? game;
      // It may have been begun from an old link, and be asked for now by its date.
      const record = openGame(this.format.rules, { ...saved, daily: saved.daily ?? game.daily }) as Game;
      const runner = this.createRunner(record, { load: this.load, save: this.save });
      this.current.set(runner);
      this.save(record, true);
      return runner;
    } finally {
      this.current.get()?.setVisible(this.isVisible);
    }
  }

  /** Opens the game that was played last, in any tab, unless one is open. */
  resume(): void {
    const [last] = this.stored.get().games;
    if (last && !this.current.get()) this.open(last);
  }

  /** Takes a game off the list. Opening it again brings it back whole. */
  remove(id: string): void {
    this.stored.update((all) => ({ ...all, games: all.games.filter((game) => game.id !== id) }));
  }

  choose(change: Partial<Options>): void {
    this.stored.update((all) => ({ ...all, options: { ...all.options, ...change } }));
  }

  setVisible(isVisible: boolean): void {
    this.isVisible = isVisible;
    this.current.get()?.setVisible(isVisible);
  }

  private readonly load = (id: string): ListedGame<Game> | undefined =>
    this.stored.get().games.find((game) => game.id === id);

  private readonly save = (record: Game, isOpened = false): void => {
    const game = this.listed(record);
    this.stored.update(({ options, games }) => {
      const old = games.find(({ id }) => id === game.id);
      // A tab that only stops its clock must not push in front of one that has been played since.
      const isPlayed = isOpened || game.count > (old?.count ?? 0);
      const all = isPlayed
        ? [game, ...games.filter((each) => each !== old)]
        : old
          ? games.map((each) => (each === old ? game : each))
          : games;
      return { options, games: this.trimmed(all) };
    });
  };

  private listed(game: Game): ListedGame<Game> {
    return { ...toSaved<AnyGame>(game), isOver: hasEnded(this.format.rules.status(game.state)) };
  }

  private trimmed(games: readonly ListedGame<Game>[]): ListedGame<Game>[] {
    const { rules } = this.format;
    let [finished, unfinished] = [0, 0];
    return games.flatMap((game, index) => {
      if (index > 0 && !isBegun(game)) return [];
      if (game.isOver) return ++finished > MOST_FINISHED ? [] : [game];
      if (++unfinished <= MOST_LOGS || game.moves.length === 0) return [game];
      try {
        return [this.listed(fold(rules, openGame(rules, game) as AnyGame as Game, 0))];
      } catch {
        // One that cannot be replayed must not stop the others from being saved.
        return [game];
      }
    });
  }
}

/** A daily puzzle's clock is kept from the first look at it, and that a solution was shown is not forgotten. */
const isBegun = ({ count, daily, known, switched }: SavedGame<unknown, unknown>): boolean =>
  count > 0 || daily !== undefined || (known === true && switched > 0);
