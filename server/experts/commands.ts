import type { Command } from 'commander';
import { z } from 'zod';
import { FLAG_NAMES, InvitationCount, type ExpertProgress } from '../../core/study/panel.ts';
import { command, group, numberBy, parsedBy, withStore, type CommonFlags } from '../cli/command.ts';
import { print, tell } from '../cli/output.ts';
import { formatTable } from '../cli/table.ts';
import { COMMAND_LINE } from '../log/log.ts';
import { lastPublicUrl, PublicUrl } from '../serve/public-url.ts';
import { findStudy } from '../study/studies.ts';
import { inviteExperts } from './invite.ts';
import { furtherToken, linkFor, revokeLinks } from './links.ts';
import { panelProgress } from './progress.ts';

type LinkFlags = CommonFlags & { publicUrl?: string };

const URL_FLAG = ['--public-url <url>', 'where experts reach the server (default: as last served)'] as const;

function describePanel(experts: readonly ExpertProgress[]): string {
  if (experts.length === 0) return 'Nobody has been invited yet.';
  const rows = experts.map(({ id, state, done, total, minutes, checksFailed, flags, excluded }) => [
    id,
    `${state === 'consent' ? 'invited' : state}${excluded ? ', excluded' : ''}`,
    total > 0 ? `${done} of ${total}` : '',
    minutes?.toFixed(1) ?? '',
    String(checksFailed),
    flags.map((flag) => FLAG_NAMES[flag]).join(', '),
  ]);
  return formatTable(
    [['Expert', 'State', 'Trials', 'Minutes', 'Checks failed', 'Flags'], ...rows],
    [2, 3, 4],
  );
}

export function addExpertCommands(program: Command): void {
  const parent = group(program, 'study');

  command(parent, 'invite <name>', 'Add experts, and print a link for each')
    .requiredOption('--count <k>', 'how many', numberBy(InvitationCount))
    .option(...URL_FLAG, parsedBy(PublicUrl))
    .action(async (name: string, flags: LinkFlags & { count: number }) => {
      const invitees = Array.from({ length: flags.count }, () => ({}));
      const experts = await withStore(flags, (db) =>
        inviteExperts(db, COMMAND_LINE, name, invitees, flags.publicUrl ?? lastPublicUrl(db)),
      );
      print(flags, { experts }, formatTable(experts.map(({ id, link }) => [id, link])));
      tell('Send each expert one link. They are shown only now; "study link" makes a further one.');
    });

  command(parent, 'link <name>', 'Make a further link for an expert')
    .requiredOption('--expert <id>', 'the id that "study invite" printed')
    .option(...URL_FLAG, parsedBy(PublicUrl))
    .action(async (name: string, flags: LinkFlags & { expert: string }) => {
      const link = await withStore(flags, (db) =>
        linkFor(
          flags.publicUrl ?? lastPublicUrl(db),
          furtherToken(db, COMMAND_LINE, findStudy(db, name), flags.expert),
        ),
      );
      print(flags, { id: flags.expert, link }, link);
    });

  command(parent, 'revoke <name>', "End an expert's links; their judgments stay")
    .requiredOption('--expert <id>', 'the id that "study invite" printed')
    .option('--link <n>', 'only their nth link', numberBy(z.int().min(1)))
    .action(async (name: string, flags: CommonFlags & { expert: string; link?: number }) => {
      await withStore(flags, (db) =>
        revokeLinks(db, COMMAND_LINE, findStudy(db, name), flags.expert, flags.link),
      );
      const which = flags.link === undefined ? 'every link' : `link ${flags.link}`;
      print(flags, { id: flags.expert }, `Revoked ${which} of ${flags.expert}.`);
    });

  command(parent, 'experts <name>', 'Show how each expert is getting on, without accuracy').action(
    async (name: string, flags: CommonFlags) => {
      const experts = await withStore(flags, (db) => panelProgress(db, findStudy(db, name)));
      print(flags, { experts }, describePanel(experts));
    },
  );
}
