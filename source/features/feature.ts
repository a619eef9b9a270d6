import type { ComponentType } from 'react';
import type { Source } from '@/core/reading/source';
import type { Settings } from '@/core/state/host';
import type { FlagTable, Options } from '@/system/cli/flags';
import type { CheckResult, FileKind } from '@/system/files/file-kinds';
import type { RecentFile, RecentFiles } from '@/system/files/recent-files';
import type { Status } from '@/system/process/exit';
import type { Task } from '@/system/threads/tasks';
import type { TextGameHost } from '@/text-game/model/conversation';
import type { Navigator } from '@/ui/navigation/navigator';

/** The app passes this to a feature's screens. */
export type AppContext = {
  readonly navigator: Navigator;
  readonly host: TextGameHost;
  readonly recent: RecentFiles;
};

/** The app passes this to a command. */
export type AppServices = {
  /** Runs the full screen. The first screen is imported lazily, so other commands never load React. */
  readonly openFullScreen: (
    loadFirst?: () => Promise<(app: AppContext) => void>,
  ) => Promise<Status>;
  /** Provides what a text game needs in plain mode. */
  readonly loadHost: () => Promise<Settings & Pick<TextGameHost, 'recordPlan'>>;
};

export type Command<Flags = FlagTable> = {
  /** The launcher's name is empty. */
  readonly name: string;
  /** The arguments that are not flags, as in the help: `[MAP]` is optional, `PATH...` repeats. */
  readonly operands: readonly string[];
  readonly summary: string;
  readonly flags: Flags;
  readonly examples: readonly string[];
  /** Imports the command's code, so that the program loads only the command that it runs. */
  readonly load: () => Promise<
    (options: Options<Flags>, app: AppServices) => Status | Promise<Status>
  >;
};

/** Type-checks a command against its flags, then erases their type so that all commands fit one list. */
export const defineCommand = <Flags extends FlagTable>(command: Command<Flags>): Command =>
  command as Command;

export type LauncherEntry = {
  readonly group: 'Play' | 'Create' | 'Check' | 'Yours';
  /** If this is set, the screen is kept under this name when the user leaves, and can be resumed. */
  readonly slot?: string;
  readonly title: string;
  readonly about: string;
  /** Describes what there is to continue. The entry is hidden when this returns undefined. */
  readonly describeSavedGame?: (app: AppContext) => string | undefined;
  /** The key that chooses this entry. By default, entries are numbered. */
  readonly key?: string;
  /** The picture that is shown beside the menu. */
  readonly Cover: ComponentType<{ readonly app: AppContext }>;
  readonly start: (app: AppContext) => void;
  /** Lets the user pick a file, and starts with that file. */
  readonly pickFile?: (app: AppContext) => void;
  /** Opens this entry's file for editing. */
  readonly edit?: (app: AppContext) => void;
  /** Makes an entry for a file that the user opened earlier, if it is of this entry's kind. */
  readonly entryForFile?: (file: RecentFile) => LauncherEntry | undefined;
};

export type Checker = (source: Source, path: string) => CheckResult;

/** Everything that a feature adds to the app. It is loaded at every start, so it imports code lazily. */
export type Feature = {
  readonly commands: readonly Command[];
  readonly fileKinds?: readonly (FileKind & { readonly loadChecker: () => Promise<Checker> })[];
  readonly tasks?: readonly Task[];
  readonly loadLauncherEntries?: () => Promise<readonly LauncherEntry[]>;
};
