package io.github.pitestfl.bench.generate;

import io.github.pitestfl.bench.common.Folders;
import io.github.pitestfl.bench.corpus.Fault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.file.PathUtils;

/**
 * The files of the user's project, less build output and version control. They are only ever read.
 */
record ProjectFiles(Path root, List<String> files) {

  static ProjectFiles of(Path root) throws IOException {
    List<String> files =
        Folders.files(root.toRealPath()).stream().filter(name -> isSource(root, name)).toList();
    return new ProjectFiles(root, files);
  }

  /** A corpus project's own fault.json would contradict the one that a generated bug gets. */
  private static boolean isSource(Path root, String name) {
    Path folder = root;
    for (String part : name.split("/")) {
      if (part.equals(".git")
          || (part.equals("target") && Files.exists(folder.resolve("pom.xml")))) {
        return false;
      }
      folder = folder.resolve(part);
    }
    return !name.equals(Fault.FILE_NAME);
  }

  void copyTo(Path destination) throws IOException {
    for (String name : files) {
      Path copy = destination.resolve(name);
      PathUtils.createParentDirectories(copy);
      Files.copy(root.resolve(name), copy, StandardCopyOption.COPY_ATTRIBUTES);
      copy.toFile().setWritable(true);
    }
  }

  String fingerprint() throws IOException {
    MessageDigest digest = DigestUtils.getSha256Digest();
    for (String name : files) {
      DigestUtils.updateDigest(digest, name);
      DigestUtils.updateDigest(digest, root.resolve(name));
    }
    return HexFormat.of().formatHex(digest.digest());
  }
}
