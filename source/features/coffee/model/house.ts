export const ingredients = ['Coffee', 'Cream', 'Sugar'] as const;

export type Ingredient = (typeof ingredients)[number];

export type HouseRoom = {
  readonly adjective: string;
  readonly furnishing: string;
  readonly items: readonly Ingredient[];
  /** A door is its adjective, which may be empty. Undefined is a wall. */
  readonly northDoor: string | undefined;
  readonly southDoor: string | undefined;
};

/** South to north. */
export type House = readonly HouseRoom[];
