import type { ComponentType } from 'react';
import type { Source } from '@/core/reading/source';
import type { Settings } from '@/core/state/host';
import type { FlagTable, Options } from '@/system/cli/flags';
import type { Check, FileKind } from '@/system/files/file-kinds';
import type { Status } from '@/system/process/exit';
import type { Task } from '@/system/threads/tasks';
import type { TextGameHost } from '@/text-game/model/conversation';
import type { Navigator } from '@/ui/navigation/navigator';

/** What the app hands to a feature's screens. */
export type AppContext = { readonly navigator: Navigator; readonly host: TextGameHost };

/** What the app hands to a command. */
export type AppServices = {
  /**
   * Runs the full screen, with a first screen over the launcher. That is loaded late, so that only
   * the full screen loads React.
   */
  readonly openFullScreen: (
    loadFirst?: () => Promise<(app: AppContext) => void>,
  ) => Promise<Status>;
  /** For a text game with no screen. */
  readonly loadHost: () => Promise<Settings & Pick<TextGameHost, 'recordPlan'>>;
};

export type Command<Flags = FlagTable> = {
  /** Empty for the launcher. */
  readonly name: string;
  /** As help shows them: one in brackets may be left out, and one with dots repeated. */
  readonly operands: readonly string[];
  readonly summary: string;
  readonly flags: Flags;
  readonly examples: readonly string[];
  /** Each command is its own chunk of the bundle. */
  readonly load: () => Promise<
    (options: Options<Flags>, app: AppServices) => Status | Promise<Status>
  >;
};

/** Holds a command's code to the types of its flags, and then forgets them, so that one list can hold all. */
export const defineCommand = <Flags extends FlagTable>(command: Command<Flags>): Command =>
  command as Command;

/** A line of the launcher. */
export type LauncherEntry = {
  readonly group: 'Play' | 'Create' | 'Check';
  /** The slot in which its screen waits once it is left, if it does. */
  readonly slot?: string;
  readonly title: string;
  readonly about: string;
  /** With this it is listed first, and only while there is something to continue, which this names. */
  readonly toContinue?: (app: AppContext) => string | undefined;
  /** Chooses it in place of a number. */
  readonly key?: string;
  /** Shown beside the menu. */
  readonly Cover: ComponentType<{ readonly app: AppContext }>;
  readonly start: (app: AppContext) => void;
  /** Starts it on a file that the user picks. */
  readonly pickFile?: (app: AppContext) => void;
};

export type Checker = (source: Source, path: string) => Check;

/** All that a feature adds to the app. Every command loads this, so it imports its code lazily. */
export type Feature = {
  readonly commands: readonly Command[];
  readonly fileKinds?: readonly (FileKind & { readonly loadChecker: () => Promise<Checker> })[];
  readonly tasks?: readonly Task[];
  readonly loadLauncherEntries?: () => Promise<readonly LauncherEntry[]>;
};
