import { transition, type AnyMachineSnapshot } from "xstate";
import { isViolation, type GameTypes, type Rules, type Seat, type State } from "../game";
import { seededRandom, type Random } from "../random";
import { judge, settle } from "../referee";

/** A position to test a rule on. Each step gives a new one, so a test can branch. */
export class Scenario<T extends GameTypes> {
  private constructor(
    readonly rules: Rules<T>,
    readonly state: State<T>,
    /** What the last step made happen. */
    readonly events: readonly T["event"][],
  ) {}

  static given<T extends GameTypes>(rules: Rules<T>, value: T["phase"], context: T["context"]) {
    return new Scenario(rules, rules.chart.resolveState({ value, context }) as State<T>, []);
  }

  get phase(): T["phase"] {
    return this.state.value;
  }

  get context(): T["context"] {
    return this.state.context;
  }

  /** Sends a command, which must be accepted, and lets follow what follows unasked. */
  when(seat: Seat, command: T["command"], random: Random = seededRandom(1)): Scenario<T> {
    const event = judge(this.rules, this.state, seat, command, random);
    if (isViolation(event)) throw new Error(`Refused: ${event.message}`);
    let now = this.after(event);
    const events = [event];
    settle(this.rules, now.state, random, (next) => {
      events.push(next);
      now = now.after(next);
      return now.state;
    });
    return new Scenario(this.rules, now.state, events);
  }

  /** Applies exactly these events, which must be legal, as a record would. */
  after(...events: T["event"][]): Scenario<T> {
    let state = this.state;
    for (const event of events) {
      const violation = this.rules.check(state, event);
      if (violation) throw new Error(`Illegal "${event.type}": ${violation.message}`);
      state = transition(this.rules.chart, state as AnyMachineSnapshot, event)[0] as State<T>;
    }
    return new Scenario(this.rules, state, events);
  }

  /** The code with which a command would be refused. */
  refusal(seat: Seat, command: T["command"]): string | undefined {
    const result = judge(this.rules, this.state, seat, command, seededRandom(1));
    return isViolation(result) ? result.code : undefined;
  }

  /** The code with which a record's next event would be refused. */
  violation(event: T["event"]): string | undefined {
    return this.rules.check(this.state, event)?.code;
  }

  legal(seat: Seat): T["command"][] {
    return this.rules.legal(this.state, seat);
  }

  /** The kinds of command that a seat may send, in alphabetical order. */
  choices(seat: Seat): string[] {
    return [...new Set(this.legal(seat).map(({ type }) => type))].sort();
  }
}
