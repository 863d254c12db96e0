const QUOTE_LENGTH = 60;
const QUOTES_SHOWN = 5;

/** Collects the reader's judgement calls, so that a hundred wrapped lines make one sentence. */
export class Notes {
  private readonly quotesByLead = new Map<string, string[]>();

  add(sentence: string): void {
    this.quotesByLead.set(sentence, []);
  }

  /** Takes back a call that a later one has overturned. */
  forget(start: string): void {
    for (const lead of this.quotesByLead.keys()) if (lead.startsWith(start)) this.quotesByLead.delete(lead);
  }

  about(lead: string, text: string): void {
    const quotes = this.quotesByLead.get(lead) ?? [];
    quotes.push(text);
    this.quotesByLead.set(lead, quotes);
  }

  joined(text: string): void {
    this.about('Joined to the row above', text);
  }

  leftOut(text: string): void {
    this.about('Left out as not part of any row', text);
  }

  sentences(): string[] {
    return [...this.quotesByLead].map(([lead, quotes]) => {
      if (quotes.length === 0) return lead;
      const more = quotes.length > QUOTES_SHOWN ? ` and ${quotes.length - QUOTES_SHOWN} more` : '';
      return `${lead}: ${quotes.slice(0, QUOTES_SHOWN).map(quote).join(', ')}${more}.`;
    });
  }
}

export function quote(text: string): string {
  return `“${text.length > QUOTE_LENGTH ? `${text.slice(0, QUOTE_LENGTH)}…` : text}”`;
}
