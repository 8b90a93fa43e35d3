import { effect, signal } from "@preact/signals";
import { Feed } from "../../games/Feed";
import type { Controls, GameView } from "../../games/view";
import { messageOf } from "../../net/http";
import type { ErrorMessage, GameEvent, GameStatus, NoticeMessage, SnapshotMessage } from "../../net/protocol.gen";
import { Session } from "../../net/Session";
import { settings } from "../../settings/settings";
import { playChime } from "../../sound/effects";
import { counted } from "../../ui/format";
import { toast } from "../../ui/Toasts";

/** Late taps are refused one by one, and reported together. */
const LATE_REPORT_MS = 400;

/** Connects a session to a view. */
export class LiveGame {
  /** The first snapshot: what the game is, and how it stood when we came. */
  readonly joined = signal<SnapshotMessage | null>(null);
  /** Set once the end has been played on screen, with the events that led to it. */
  readonly ending = signal<{ status: GameStatus; events: readonly GameEvent[] } | null>(null);
  readonly session: Session;
  readonly controls: Controls;
  private readonly feed: Feed;
  private lateTaps = 0;

  constructor(id: string, token: string | undefined) {
    this.feed = new Feed((message) => {
      const events = message.type === "update" ? message.events : (message.missed?.events ?? []);
      if (message.status && message.status !== "playing") this.ending.value ??= { status: message.status, events };
    });
    this.session = new Session(id, token, {
      advanced: (message) => {
        if (message.type === "snapshot") this.joined.value ??= message;
        this.feed.push(message);
      },
      unanswered: (inputs) => this.feed.predict(inputs),
      refused: (error) => this.explain(error),
      noticed: (notice) => this.feed.afterwards(() => announce(notice)),
    });
    this.controls = { send: (input, options) => this.session.send(input, options), connected: this.session.connected };
  }

  /** Joins the game. Returns the way to leave it. */
  open(): () => void {
    const followVisibility = (): void => this.feed.setHidden(document.hidden);
    followVisibility();
    document.addEventListener("visibilitychange", followVisibility);
    const unfollowSpeed = effect(() => this.feed.setSpeed(settings.value.speed));
    this.session.open();
    return () => {
      document.removeEventListener("visibilitychange", followVisibility);
      unfollowSpeed();
      this.session.close();
    };
  }

  attach(view: GameView): () => void {
    this.feed.attach(view);
    return () => this.feed.attach(null);
  }

  private explain(error: ErrorMessage): void {
    if (error.code !== "wrong_phase") return toast(messageOf(new Error(error.message)), { icon: "warning" });
    if (this.lateTaps++ > 0) return;
    setTimeout(() => {
      toast(`${counted(this.lateTaps, "tap")} came too late`, { icon: "clock" });
      this.lateTaps = 0;
    }, LATE_REPORT_MS);
  }
}

function announce(notice: NoticeMessage): void {
  // A newer server may send other kinds.
  if ((notice.kind as string) !== "achievement") return;
  toast(notice.achievement.description, { title: `Achievement: ${notice.achievement.title}`, icon: "trophy" });
  playChime([7, 12, 16, 19], 70);
}
