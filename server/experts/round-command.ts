import type { Command } from 'commander';
import { command, group, repeated, withStore, type CommonFlags } from '../cli/command.ts';
import { print } from '../cli/output.ts';
import { formatTable } from '../cli/table.ts';
import { COMMAND_LINE } from '../log/log.ts';
import { lastPublicUrl, withPublicUrlFlag } from '../serve/public-url.ts';
import { reinviteExperts } from './returning.ts';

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
        const request = { from: flags.from, experts: flags.expert };
        const experts = await withStore(flags, (db) =>
          reinviteExperts(db, COMMAND_LINE, name, request, flags.publicUrl ?? lastPublicUrl(db)),
        );
        print(flags, { experts }, formatTable(experts.map(({ id, link }) => [id, link])));
      },
    );
}
