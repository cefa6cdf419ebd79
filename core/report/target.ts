/** The judgments behind a mark or a row: those whose fields have these values. With no field, all of them. */
export type Target = Readonly<Record<string, string>>;
