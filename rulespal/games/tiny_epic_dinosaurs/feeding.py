"""Feeding: who eats what, the bill, and who goes hungry."""

from enum import StrEnum

from rulespal.games.tiny_epic_dinosaurs import topics
from rulespal.games.tiny_epic_dinosaurs.pieces import MEAL, Diet, Herd, Resource, Stock, amount
from rulespal.pack import Because, Check, Choice, Claim, Facts, Flag, Number, Result, count

_PAY = "You must pay the food of each dinosaur in your ranch."
_UNFED = (
    "If you do not have enough food, each unfed dinosaur escapes and returns to the supply, and the escape "
    "penalty applies."
)
_LISTED = "Your player mat lists what each type eats, and a purple dinosaur's food is on its research card."
_FOODS = (Resource.PLANTS, Resource.MEAT)


class Asked(StrEnum):
    ALL = "may I feed and keep them all"
    OWED = "food owed"
    LEFT = "food left afterwards"
    SHORT = "food that I am short of"
    FED = "dinosaurs that I can feed"
    MOST = "blues or reds that my food would feed"
    UNFED = "dinosaurs that go unfed"


class Food(StrEnum):
    PLANTS = "plants"
    MEAT = "meat"
    BOTH = "plants and meat together"


class Meal(Herd, Stock):
    asked = Choice(Asked, "Question", "What do you want to know?", usual=Asked.ALL)
    food = Choice(Food, "Food to count", "Plants, meat or both?", usual=Food.BOTH)
    other_meal = Number(
        "Food for each that is not blue or red",
        "How much does each one that is not blue or red eat? See your player mat, or the purple's card.",
        low=1,
        high=6,
    )
    other_diet = Choice(Diet, "Diet of those", "Do those that are not blue or red eat plants, meat or either?")
    claimed = Claim(high=80)

    @property
    def unlisted(self) -> int:
        return self.greens + self.purples + self.others

    @property
    def foods(self) -> tuple[Resource, ...]:
        return _FOODS if self.food is Food.BOTH else (Resource(self.food.value),)

    def eaters(self, food: Resource) -> list[int]:
        """The meal of each dinosaur that eats nothing but `food`."""
        known, diet = (self.blues, Diet.HERBIVORE) if food is Resource.PLANTS else (self.reds, Diet.CARNIVORE)
        others = [self.other_meal] * self.unlisted if self.unlisted and self.other_diet is diet else []
        return [MEAL] * known + others

    @property
    def omnivores(self) -> int:
        return self.unlisted if self.unlisted and self.other_diet is Diet.OMNIVORE else 0


meal = Check("feed", "Feed your dinosaurs", Meal, topic=topics.HERD)


@meal.step("A blue dinosaur eats 2 plants.")
def blues_eat_plants(ranch: Meal) -> tuple[int, str]:
    owed = ranch.blues * MEAL
    return owed, f"{ranch.blues} blue × {MEAL} = {owed} plants" if owed else ""


@meal.step("A red dinosaur eats 2 meat.")
def reds_eat_meat(ranch: Meal) -> tuple[int, str]:
    owed = ranch.reds * MEAL
    return owed, f"{ranch.reds} red × {MEAL} = {owed} meat" if owed else ""


@meal.step(_LISTED)
def the_others_eat_as_listed(ranch: Meal, food: Resource, known: int) -> tuple[int, str]:
    owed = sum(ranch.eaters(food))
    more = owed > known and f"With the others: {known} + {ranch.unlisted} × {ranch.other_meal} = {amount(owed, food)}"
    return owed, more or ""


def _owed(ranch: Meal, food: Resource) -> int:
    known = blues_eat_plants(ranch) if food is Resource.PLANTS else reds_eat_meat(ranch)
    return the_others_eat_as_listed(ranch, food, known)


def _serve(stock: int, meals: list[int]) -> tuple[int, int]:
    """Feed the smallest eaters first. Returns how many go unfed, and the food that is left."""
    unfed = 0
    for size in sorted(meals):
        stock, unfed = (stock - size, unfed) if size <= stock else (stock, unfed + 1)
    return unfed, stock


@meal.step(_UNFED)
def go_unfed(ranch: Meal, food: Resource) -> tuple[int, str]:
    if not (owed := _owed(ranch, food)):
        return 0, ""
    unfed, _ = _serve(ranch.stock(food), ranch.eaters(food))
    return unfed, f"{amount(ranch.stock(food), food)} for a bill of {owed}: {unfed} unfed"


@meal.step("An omnivore may be fed either plants or meat, as its owner chooses.")
def omnivores_go_unfed(ranch: Meal) -> tuple[int, str]:
    if not (hungry := ranch.omnivores):
        return 0, ""
    for food in _FOODS:
        if hungry:
            hungry, _ = _serve(_serve(ranch.stock(food), ranch.eaters(food))[1], [ranch.other_meal] * hungry)
    return hungry, f"Omnivores eat what is left: {hungry} of {ranch.omnivores} unfed"


@meal.allows(_PAY)
def paid_food_keeps_the_herd(ranch: Meal) -> bool | Because:
    if ranch.asked is not Asked.ALL:
        return False
    bills = [amount(owed, food) for food in _FOODS if (owed := _owed(ranch, food))]
    return Because(f"You owe {' and '.join(bills)}, and have enough.") if bills and not ranch.omnivores else True


@meal.forbids(_UNFED)
def the_unfed_escape(ranch: Meal) -> bool | Because:
    if ranch.asked is not Asked.ALL:
        return False
    # Blues and reds go first: if they are short, it does not matter what the others eat.
    for food, herd in ((Resource.PLANTS, ranch.blues), (Resource.MEAT, ranch.reds)):
        if herd and herd * MEAL > ranch.stock(food):
            return Because(f"You need {amount(herd * MEAL, food)}, and have {ranch.stock(food)}.")
    return any(go_unfed(ranch, food) for food in _FOODS) or bool(omnivores_go_unfed(ranch))


@meal.computes(_PAY)
def the_bill_is_added_up(ranch: Meal) -> Result | None:
    if ranch.asked not in (Asked.OWED, Asked.LEFT, Asked.SHORT):
        return None
    # The question says which food is counted, so that is what the omnivores are given.
    bills = {food: _owed(ranch, food) for food in ranch.foods}
    owed = sum(bills.values()) + (ranch.omnivores and ranch.omnivores * ranch.other_meal)
    what = "food" if ranch.food is Food.BOTH else ranch.food.value
    if ranch.asked is Asked.OWED:
        return Result(owed, f"You owe {owed} {what}{', if the omnivores eat that' if ranch.omnivores else ''}.")
    eaten = [food for food in ranch.foods if bills[food] or ranch.omnivores] or list(ranch.foods)
    if ranch.asked is Asked.SHORT:
        short = max(sum(max(bills[f] - ranch.stock(f), 0) for f in eaten), owed - sum(map(ranch.stock, eaten)))
        return Result(short, f"You are {short} {what} short.")
    left = sum(_serve(ranch.stock(food), ranch.eaters(food))[1] for food in eaten)
    left = _serve(left, [ranch.other_meal] * ranch.omnivores)[1] if ranch.omnivores else left
    return Result(left, f"You have {left} {what} left.")


@meal.leaves_open(
    "Part of a meal: it is unclear whether food that is too little for a dinosaur is kept, or is spent before the "
    "dinosaur escapes.",
    readings=["You keep the food.", "It is spent before the dinosaur escapes."],
)
def part_of_a_meal_is_unsettled(ranch: Meal) -> bool:
    if ranch.asked is not Asked.LEFT:
        return False
    return any(ranch.eaters(food) and all(_serve(ranch.stock(food), ranch.eaters(food))) for food in ranch.foods)


@meal.computes("A herbivore can only be fed plants, and a carnivore can only be fed meat.")
def food_feeds_so_many(ranch: Meal) -> Result | None:
    if ranch.asked is not Asked.MOST:
        return None
    mouths = {food: ranch.stock(food) // MEAL for food in ranch.foods}
    lines = [f"{amount(ranch.stock(food), food)} ÷ {MEAL} feeds {number}" for food, number in mouths.items()]
    return Result(sum(mouths.values()), f"{', and '.join(lines)}.")


@meal.computes(_UNFED)
def the_hungry_are_counted(ranch: Meal) -> Result | None:
    if ranch.asked not in (Asked.FED, Asked.UNFED):
        return None
    unfed = sum(go_unfed(ranch, food) for food in ranch.foods)
    herd = sum(len(ranch.eaters(food)) for food in ranch.foods)
    if ranch.food is Food.BOTH:
        unfed, herd = unfed + omnivores_go_unfed(ranch), herd + ranch.omnivores
    text = f"You can feed {herd - unfed} of {count(herd, 'dinosaur')}, and {unfed} will escape."
    return Result(herd - unfed if ranch.asked is Asked.FED else unfed, text)


class Dish(StrEnum):
    PLANTS = "plants"
    MEAT = "meat"
    MIX = "a mix of plants and meat"
    SUPPLIES = "supplies"


class Serving(Facts):
    diet = Choice(Diet, "The dinosaur is a", "Does it eat plants, meat or either? See your mat, or the purple's card.")
    dish = Choice(Dish, "You feed it", "What do you feed it?")
    in_stock = Flag("You have that food", "Do you have that food?", usual=True)


serving = Check("diet", "Choose a dinosaur's food", Serving, topic=topics.HERD)
_DIETS = "A herbivore can only be fed plants, and a carnivore can only be fed meat."
_EATS = {Diet.HERBIVORE: Dish.PLANTS, Diet.CARNIVORE: Dish.MEAT}


@serving.allows(_DIETS)
def each_eats_its_own_food(dish: Serving) -> bool:
    return _EATS.get(dish.diet) is dish.dish


@serving.forbids(_DIETS)
def no_other_food_will_do(dish: Serving) -> bool:
    return dish.dish is Dish.SUPPLIES or _EATS.get(dish.diet, dish.dish) is not dish.dish


@serving.forbids(_PAY)
def food_must_be_paid(dish: Serving) -> bool:
    return not dish.in_stock


@serving.allows("An omnivore may be fed either plants or meat, as its owner chooses.")
def an_omnivore_eats_either(dish: Serving) -> bool:
    return dish.diet is Diet.OMNIVORE


@serving.leaves_open(
    "An omnivore's meal: it is unclear whether an omnivore that needs several units may eat a mix of plants and meat.",
    readings=["The meal may be mixed.", "It must all be one resource."],
)
def a_mixed_meal_is_unsettled(dish: Serving) -> bool:
    return dish.dish is Dish.MIX and dish.diet is Diet.OMNIVORE


class Plan(StrEnum):
    ORDER = "choose the order, or who gets scarce food"
    KEEP_UNFED = "keep a dinosaur that is not fully fed"
    WITHHOLD = "withhold food that I could pay"
    KEEP_SCRAPS = "keep food that is too little for a dinosaur"
    SPARE_NEWBORN = "pay no food for a newborn in the round of its birth"
    SPARE_STRAY = "pay no food for one that has already escaped"


class Rationing(Facts):
    plan = Choice(Plan, "You want to", "What do you want to do while feeding?")


rationing = Check("ration", "Ration your food", Rationing, topic=topics.HERD)


@rationing.allows("You may feed your dinosaurs in any order.")
def feeding_goes_in_any_order(player: Rationing) -> bool:
    return player.plan is Plan.ORDER


@rationing.forbids(_UNFED)
def no_unfed_dinosaur_stays(player: Rationing) -> bool:
    return player.plan is Plan.KEEP_UNFED


@rationing.allows(_PAY)
def only_those_in_the_ranch_eat(player: Rationing) -> bool | Because:
    absent = player.plan in (Plan.SPARE_NEWBORN, Plan.SPARE_STRAY)
    return absent and Because("That dinosaur is not in your ranch during the feed phase.")


@rationing.leaves_open(
    "Starving by choice: it is unclear whether you must feed every dinosaur that you can afford to, or may "
    "withhold food.",
    readings=["You must feed every dinosaur that you can.", "You may withhold food."],
)
def starving_by_choice_is_unsettled(player: Rationing) -> bool:
    return player.plan is Plan.WITHHOLD


@rationing.leaves_open(
    "Part of a meal: it is unclear whether food that is too little for a dinosaur is kept, or is spent before the "
    "dinosaur escapes.",
    readings=["You keep the food.", "It is spent before the dinosaur escapes."],
)
def keeping_scraps_is_unsettled(player: Rationing) -> bool:
    return player.plan is Plan.KEEP_SCRAPS


CHECKS = [meal, serving, rationing]
