import type { Command } from 'commander';
import { command, group, withStore, type CommonFlags } from '../cli/command.ts';
import { print } from '../cli/output.ts';

const AUDITS = [
  {
    parent: 'corpus',
    audit: 'auditCorpus',
    help: "Find what gives origin away on the surface of a corpus's texts",
  },
  {
    parent: 'study',
    audit: 'auditStudy',
    help: "Find what gives origin away in a study's sample, as experts see it",
  },
] as const;

export function addAuditCommands(program: Command): void {
  for (const { parent, audit, help } of AUDITS) {
    command(group(program, parent), 'audit <name>', help).action(async (name: string, flags: CommonFlags) => {
      const audits = await import('./audit.ts');
      const { formatAudit } = await import('./format-audit.ts');
      const result = await withStore(flags, (db) => audits[audit](db, name));
      print(flags, result, formatAudit(result));
    });
  }
}
