#include "disk.h"

#include "storage/muster-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

#ifdef __linux__
#include <linux/sched.h>
#include <sys/mount.h>
#include <sys/syscall.h>
#include <sys/wait.h>

static gboolean has_namespace;

static gboolean
write_setting (const char *path, const char *text)
{
  int fd = g_open (path, O_WRONLY | O_CLOEXEC, 0);

  return fd >= 0 && muster_file_write_all (fd, text, strlen (text)) == 0 && close (fd) == 0;
}

static gboolean
enter_namespace (void)
{
  g_autofree char *users = g_strdup_printf ("%u %u 1", getuid (), getuid ());
  g_autofree char *groups = g_strdup_printf ("%u %u 1", getgid (), getgid ());

  return syscall (SYS_unshare, CLONE_NEWUSER | CLONE_NEWNS) == 0 &&
         write_setting ("/proc/self/setgroups", "deny") &&
         write_setting ("/proc/self/uid_map", users) &&
         write_setting ("/proc/self/gid_map", groups) &&
         mount (NULL, "/", NULL, MS_REC | MS_PRIVATE, NULL) == 0;
}

/* Some systems refuse only half way, and there is no way back, so a child tries first. */
void
disk_init (void)
{
  pid_t child = fork ();
  int status;

  if (child == 0)
    _exit (enter_namespace () ? 0 : 1);

  has_namespace =
      child > 0 && waitpid (child, &status, 0) == child && status == 0 && enter_namespace ();
}

static gboolean
mount_tiny (const char *path)
{
  return has_namespace && mount ("tmpfs", path, "tmpfs", 0, "size=512k") == 0;
}

void
disk_unmount (void)
{
  g_assert_no_errno (umount2 (g_get_user_data_dir (), MNT_DETACH));
}

void
disk_set_read_only (gboolean is_read_only)
{
  g_assert_true (has_namespace);
  g_assert_no_errno (mount (NULL, g_get_user_data_dir (), NULL,
                            MS_REMOUNT | MS_BIND | (is_read_only ? MS_RDONLY : 0), NULL));
}
#else
void
disk_init (void)
{
}

static gboolean
mount_tiny (G_GNUC_UNUSED const char *path)
{
  return FALSE;
}

void
disk_unmount (void)
{
}

void
disk_set_read_only (G_GNUC_UNUSED gboolean is_read_only)
{
}
#endif

static char *
build_ballast_path (void)
{
  return g_build_filename (g_get_user_data_dir (), "ballast", NULL);
}

gboolean
disk_mount (void)
{
  g_assert_no_errno (g_mkdir_with_parents (g_get_user_data_dir (), 0700));
  if (mount_tiny (g_get_user_data_dir ()))
    return TRUE;

  g_test_skip ("This system gives no mount namespaces to tests");
  return FALSE;
}

void
disk_fill (void)
{
  static const char block[4096];
  g_autofree char *path = build_ballast_path ();
  int fd = g_open (path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
  int result = 0;

  g_assert_no_errno (fd);

  /* The bound is for a caller that has forgotten to mount the tiny disk. */
  for (int i = 0; i < 1024 && result == 0; i++)
    result = muster_file_write_all (fd, block, sizeof block);
  close (fd);
  g_assert_cmpint (result, ==, ENOSPC);
}

void
disk_make_room (void)
{
  g_autofree char *path = build_ballast_path ();

  g_assert_no_errno (g_unlink (path));
}
