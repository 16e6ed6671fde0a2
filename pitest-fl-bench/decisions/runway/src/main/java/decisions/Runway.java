package decisions;

/**
 * Tells a pilot on approach what to do. Wind is in knots, distances in metres, times in minutes.
 */
public final class Runway {
  public static final int LAND = 0;
  public static final int HOLD = 1;
  public static final int DIVERT = 2;
  public static final int PRIORITY_LANDING = 3;

  private static final int LIGHT = 0;
  private static final int HEAVY = 2;

  private static final int RESERVE_FUEL = 30;
  private static final int MAX_TAILWIND = 10;
  private static final int WET_PENALTY = 300;
  private static final int METRES_PER_KNOT = 20;
  private static final int VISUAL_MINIMUM = 1500;
  private static final int INSTRUMENT_MINIMUM = 550;
  private static final int WAKE_GAP = 3;
  private static final int NORMAL_GAP = 2;

  private final int[] crosswindLimit = new int[3];
  private final int[] landingDistance = new int[3];

  private final int length;
  private final boolean hasBeacon;

  private int crosswind;
  private int tailwind;
  private int visibility;
  private boolean wet;
  private int sinceLastLanding;
  private int lastWeightClass;

  public Runway(int length, boolean hasBeacon) {
    this.length = length;
    this.hasBeacon = hasBeacon;
    crosswindLimit[0] = 15;
    crosswindLimit[1] = 25;
    crosswindLimit[2] = 32;
    landingDistance[0] = 700;
    landingDistance[1] = 1500;
    landingDistance[2] = 2200;
  }

  public void reportWeather(int crosswind, int tailwind, int visibility, boolean wet) {
    this.crosswind = crosswind;
    this.tailwind = tailwind;
    this.visibility = visibility;
    this.wet = wet;
  }

  public void reportTraffic(int sinceLastLanding, int lastWeightClass) {
    this.sinceLastLanding = sinceLastLanding;
    this.lastWeightClass = lastWeightClass;
  }

  public int instruct(int weightClass, int fuel, int toAlternate, boolean instrumentRated) {
    boolean longEnough = length >= distanceNeeded(weightClass);
    boolean weatherAllows = windAllows(weightClass) && canSee(instrumentRated);
    boolean canDivert = fuel >= toAlternate + RESERVE_FUEL;
    int instruction;
    if (longEnough && weatherAllows) {
      if (isSeparated(weightClass)) {
        instruction = LAND;
      } else if (isLowOnFuel(fuel)) {
        instruction = PRIORITY_LANDING;
      } else {
        instruction = HOLD;
      }
    } else if (!canDivert) {
      instruction = PRIORITY_LANDING;
    } else if (longEnough && canWait(fuel, toAlternate)) {
      instruction = HOLD;
    } else {
      instruction = DIVERT;
    }
    return instruction;
  }

  private int distanceNeeded(int weightClass) {
    int distance = landingDistance[weightClass];
    if (wet) {
      distance += WET_PENALTY;
    }
    if (tailwind > 0) {
      distance += tailwind * METRES_PER_KNOT;
    }
    return distance;
  }

  private boolean windAllows(int weightClass) {
    if (tailwind > MAX_TAILWIND) {
      return false;
    }
    int limit = crosswindLimit[weightClass];
    if (wet && weightClass != HEAVY) {
      limit -= 5;
    }
    return crosswind <= limit;
  }

  private boolean canSee(boolean instrumentRated) {
    boolean guided = hasBeacon && instrumentRated;
    int minimum = guided ? INSTRUMENT_MINIMUM : VISUAL_MINIMUM;
    return visibility >= minimum;
  }

  private boolean isSeparated(int weightClass) {
    return sinceLastLanding >= gapNeeded(weightClass);
  }

  private int gapNeeded(int weightClass) {
    if (lastWeightClass == HEAVY && weightClass == LIGHT) {
      return WAKE_GAP + 1;
    }
    if (lastWeightClass > weightClass) {
      return WAKE_GAP;
    }
    return NORMAL_GAP;
  }

  private static boolean isLowOnFuel(int fuel) {
    return fuel < RESERVE_FUEL + 15;
  }

  private static boolean canWait(int fuel, int toAlternate) {
    int spare = fuel - toAlternate - RESERVE_FUEL;
    return spare > 20;
  }

  /** The instruction as it is read out. */
  public static String phrase(int instruction) {
    switch (instruction) {
      case LAND:
        return "cleared to land";
      case HOLD:
        return "enter the hold";
      case DIVERT:
        return "proceed to your alternate";
      default:
        return "cleared to land, number one";
    }
  }
}
