export const BOT_NAMES = ['random', 'casual', 'expert'] as const;
export type BotName = (typeof BOT_NAMES)[number];
