### Storage, backup and recovery
