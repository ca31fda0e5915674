"""What a site with boards is given: the runtime, the scripts and styles, the offline copy."""
