package decisions;

/** Advises the keeper of a reservoir whether to raise or lower the gate. Levels are in cm. */
public final class Floodgate {
  public static final int HOLD = 0;
  public static final int RAISE = 1;
  public static final int LOWER = 2;

  private static final int MAX_GAUGE_DRIFT = 30;
  private static final int MIN_HEAD = 200;
  private static final int SAFE_MARGIN = 150;
  private static final int MELT_ALLOWANCE = 100;
  private static final int STORM_RAIN = 50;

  private static final int NO_ORDER = 0;
  private static final int ORDER_RETAIN = 1;
  private static final int ORDER_RELEASE = 2;

  private final int[] reserveBySeason = new int[4];

  private int head;
  private boolean gaugeCalibrated;
  private boolean linkUp;
  private int drift;
  private int level;
  private int targetLevel;
  private int season;
  private int roomUpstream;
  private int roomDownstream;
  private int order;
  private boolean remoteControlled;
  private boolean snowMelting;
  private int rain;

  public Floodgate() {
    reserveBySeason[0] = 300;
    reserveBySeason[1] = 450;
    reserveBySeason[2] = 600;
    reserveBySeason[3] = 750;
  }

  public void readGauges(int head, int drift, int level, int targetLevel, boolean calibrated) {
    this.head = head;
    this.drift = drift;
    this.level = level;
    this.targetLevel = targetLevel;
    this.gaugeCalibrated = calibrated;
  }

  public void readRiver(int roomUpstream, int roomDownstream) {
    this.roomUpstream = roomUpstream;
    this.roomDownstream = roomDownstream;
  }

  public void readWeather(int season, int rain, boolean snowMelting) {
    this.season = season;
    this.rain = rain;
    this.snowMelting = snowMelting;
  }

  public void readControlRoom(boolean remoteControlled, boolean linkUp, int order) {
    this.remoteControlled = remoteControlled;
    this.linkUp = linkUp;
    this.order = order;
  }

  public int advise() {
    boolean trusted = gaugeCalibrated && drift <= MAX_GAUGE_DRIFT && head > MIN_HEAD;
    boolean leftToUs = linkUp && order == NO_ORDER;
    int advice = HOLD;
    if (trusted && (!remoteControlled || leftToUs)) {
      boolean raise = releaseIsSafe() && isAboveTarget();
      boolean lower = retentionIsSafe() && isBelowTarget();
      if (raise && lower) {
        advice = HOLD;
      } else if (raise) {
        advice = RAISE;
      } else if (lower) {
        advice = LOWER;
      }
    } else if (trusted && linkUp) {
      advice = followOrder();
    }
    return advice;
  }

  private int followOrder() {
    if (order == ORDER_RELEASE && roomDownstream >= reserve()) {
      return RAISE;
    }
    if (order == ORDER_RETAIN && !isStormy()) {
      return LOWER;
    }
    return HOLD;
  }

  private boolean releaseIsSafe() {
    boolean safe;
    if (prefersRelease()) {
      safe = !isAboveTarget() || roomUpstream < reserve();
    } else {
      safe = isStormy() && hasMargin() && roomDownstream >= reserve();
    }
    return safe;
  }

  private boolean retentionIsSafe() {
    boolean safe;
    if (prefersRelease()) {
      safe = isBelowTarget() && hasMargin() && roomUpstream >= reserve();
    } else {
      safe = !isStormy() || roomUpstream >= reserve() + SAFE_MARGIN;
    }
    return safe;
  }

  private boolean prefersRelease() {
    return weightedRoomDownstream() > roomUpstream;
  }

  private int weightedRoomDownstream() {
    return snowMelting ? roomDownstream + MELT_ALLOWANCE : roomDownstream;
  }

  private int reserve() {
    return reserveBySeason[season];
  }

  private boolean hasMargin() {
    return head - MIN_HEAD >= SAFE_MARGIN;
  }

  private boolean isStormy() {
    return rain >= STORM_RAIN;
  }

  private boolean isAboveTarget() {
    return level > targetLevel;
  }

  private boolean isBelowTarget() {
    return level < targetLevel;
  }

  /** The advice as the keeper's panel shows it. */
  public static String label(int advice) {
    switch (advice) {
      case RAISE:
        return "raise";
      case LOWER:
        return "lower";
      default:
        return "hold";
    }
  }
}
