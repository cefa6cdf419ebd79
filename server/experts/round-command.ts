import type { Command } from 'commander';
import { command, group, repeated, withStore, type CommonFlags } from '../cli/command.ts';
import { print } from '../cli/output.ts';
import { formatTable } from '../cli/table.ts';
import { COMMAND_LINE } from '../log/log.ts';
import { lastPublicUrl, withPublicUrlFlag } from '../serve/public-url.ts';
import { findStudy } from '../study/studies.ts';
import { inviteExperts } from './invite.ts';
import { returningExperts } from './returning.ts';

export function addRoundCommand(program: Command): void {
  withPublicUrlFlag(
    command(
      group(program, 'study'),
      'reinvite <name>',
      "Invite an earlier round's experts, under the same pseudonyms",
    ),
  )
    .requiredOption('--from <study>', 'a study that this one follows')
    .option('--expert <id>', 'only this one (repeatable)', repeated)
    .action(
      async (name: string, flags: CommonFlags & { from: string; expert?: string[]; publicUrl?: string }) => {
        const experts = await withStore(flags, (db) => {
          const invitees = returningExperts(db, findStudy(db, name), flags.from, flags.expert);
          return inviteExperts(db, COMMAND_LINE, name, invitees, flags.publicUrl ?? lastPublicUrl(db));
        });
        print(flags, { experts }, formatTable(experts.map(({ id, link }) => [id, link])));
      },
    );
}
