package demo;

import java.text.MessageFormat;
import java.util.Locale;
import java.util.ResourceBundle;

class Messages {
  private Messages() {}

  static String say(Locale locale, String code, Object... arguments) {
    return MessageFormat.format(
        ResourceBundle.getBundle("messages", locale).getString(code), arguments);
  }
}
