//! The memory that Linux control groups leave to this process.

use std::fs;
use std::path::Path;

/// Where one version of control groups keeps its figures.
struct Hierarchy {
    mount: &'static str,
    limit_file: &'static str,
    /// The lines of `memory.stat` that count against the limit. The page cache gives way when asked, so it does not.
    held: [&'static str; 2],
}

const V1: Hierarchy = Hierarchy {
    mount: "sys/fs/cgroup/memory",
    limit_file: "memory.limit_in_bytes",
    held: ["total_rss", "total_shmem"],
};
const V2: Hierarchy = Hierarchy { mount: "sys/fs/cgroup", limit_file: "memory.max", held: ["anon", "shmem"] };

/// The least room in the process's own group and in those above it; `None` if none has a limit. `root` is that of
/// the file system.
pub(super) fn free_memory(root: &Path) -> Option<u64> {
    let memberships = fs::read_to_string(root.join("proc/self/cgroup")).unwrap_or_else(|_| "0::/\n1:memory:/".into());
    let mut rooms = Vec::new();
    for line in memberships.lines() {
        let [_, controllers, group] = line.splitn(3, ':').collect::<Vec<_>>()[..] else { continue };
        let version = match controllers {
            "" => &V2,
            _ if controllers.split(',').any(|controller| controller == "memory") => &V1,
            _ => continue,
        };
        // In a container the mount is the group itself, and the folders below it do not exist.
        for group in Path::new(group.trim_start_matches('/')).ancestors() {
            rooms.extend(version.room(&root.join(version.mount).join(group)));
        }
    }
    rooms.into_iter().min()
}

impl Hierarchy {
    fn room(&self, group: &Path) -> Option<u64> {
        let limit: u64 = fs::read_to_string(group.join(self.limit_file)).ok()?.trim().parse().ok()?;
        let figures = fs::read_to_string(group.join("memory.stat")).unwrap_or_default();
        let held = figures.lines().filter_map(|line| line.split_once(' ')).filter(|(name, _)| self.held.contains(name));
        Some(limit.saturating_sub(held.filter_map(|(_, bytes)| bytes.parse::<u64>().ok()).sum()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn free_with(files: &[(&str, &str)]) -> Option<u64> {
        let root = tempfile::tempdir().unwrap();
        for (name, contents) in files {
            let path = root.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, contents).unwrap();
        }
        free_memory(root.path())
    }

    #[test]
    fn the_tightest_group_above_the_process_counts_without_its_page_cache() {
        let files = [
            ("proc/self/cgroup", "0::/user/job\n"),
            ("sys/fs/cgroup/user/job/memory.max", "max\n"),
            ("sys/fs/cgroup/user/memory.max", "1000\n"),
            ("sys/fs/cgroup/user/memory.stat", "anon 300\nfile 600\nshmem 50\nanon_thp 200\n"),
            ("sys/fs/cgroup/memory.max", "5000\n"),
            ("sys/fs/cgroup/other/memory.max", "1\n"),
        ];
        assert_eq!(free_with(&files), Some(650));
        assert_eq!(free_with(&files[..2]), None);
    }

    #[test]
    fn version_1_is_read_in_the_own_group_and_in_a_container() {
        let own = ("proc/self/cgroup", "5:cpu:/other\n4:blkio,memory:/job\n0::/\n");
        let limit = ("sys/fs/cgroup/memory/job/memory.limit_in_bytes", "1000\n");
        let held = ("sys/fs/cgroup/memory/job/memory.stat", "rss 1\ntotal_rss 1200\n");
        assert_eq!(free_with(&[own, limit]), Some(1000));
        assert_eq!(free_with(&[own, limit, held]), Some(0));
        assert_eq!(free_with(&[own, ("sys/fs/cgroup/memory/memory.limit_in_bytes", "700")]), Some(700));
    }

    #[test]
    fn a_system_that_tells_nothing_has_no_limit() {
        assert_eq!(free_with(&[]), None);
    }
}
